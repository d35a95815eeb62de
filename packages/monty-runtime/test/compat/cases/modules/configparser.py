import configparser
import io
from pathlib import Path


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


Path("app.ini").write_text("""\
[DEFAULT]
root = /srv
; a comment
[Server]
Port: 8080
debug = Yes
ratio = 0.5 # kept
logs = %(root)s/logs 100%%
hosts = a
    b

    c
[empty]
""")
config = configparser.ConfigParser()
print(config.read(["missing.ini", Path("app.ini")]), config.sections(), list(config), len(config), "empty" in config)
server = config["Server"]
print(server, dict(server), config.items("Server", raw=True), config.options("Server"), {**config["empty"]})
print(server.getint("PORT"), server.getboolean("debug"), server.get("no"), server.getint("no", 3), "port" in server)
print(config.get("no", "x", fallback=None), config.getfloat("Server", "no", fallback=1.5), config.has_option("no", "x"))
attempt(config.get, "no", "x")
attempt(config.get, "Server", "x")
attempt(config.getboolean, "Server", "port")
attempt(config.getfloat, "Server", "ratio")
attempt(lambda: config["no"])
attempt(lambda: server["no"])
attempt(config.set, "Server", "port", 1)
attempt(config.set, "Server", "share", "5%")
attempt(config.add_section, "Server")
config["new"] = {"Size": 3}
config["new"]["name"] = "x"
print(config["new"].pop("name"), config["new"].setdefault("kind", "y"), config["new"] == {"size": "3", "kind": "y", "root": "/srv"})
del config["empty"]
print(config.remove_option("Server", "debug"), config.remove_section("no"), {name: dict(part) for name, part in config.items()})
out = io.StringIO()
config.write(out)
print(out.getvalue())


def read(text, **options):
    parser = configparser.ConfigParser(**options)
    parser.read_string(text)
    return {name: dict(parser[name]) for name in parser.sections()}


for text in ["a=1", "[s]\n[s]", "[s]\na=1\nA=2", "[s]\nbare\n", "[s]\na=%(b)s", "[s]\na=%(a)s", "[s]\na=5%"]:
    attempt(read, text)
attempt(read, "[s]\nbare\na=1 ; note", allow_no_value=True, inline_comment_prefixes=";")
attempt(read, "[s]\na=5%\n[s]\na=6%", interpolation=None, strict=False)
attempt(read, "[s]\na=1\n[t]\nb=${s:a}$$\nc=${b}", interpolation=configparser.ExtendedInterpolation())
exact = configparser.RawConfigParser()
exact.optionxform = str
with open("app.ini") as file:
    exact.read_file(file)
print(exact.options("Server"), exact["Server"]["logs"])
