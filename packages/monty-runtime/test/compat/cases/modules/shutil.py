import io
import os
import shutil
from pathlib import Path


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


def listing():
    print(sorted(str(path) for path in Path(".").rglob("*") if path.is_file()))


os.makedirs("src/sub")
Path("src/a.txt").write_bytes(b"one\r\n\xff")
Path("src/sub/b.log").write_text("two")
print(shutil.copy("src/a.txt", "."), shutil.copy2(Path("a.txt"), Path("b.txt")), shutil.copyfile("b.txt", "c.txt"))
print(Path("c.txt").read_bytes(), shutil.copytree("src", "deep/copy", ignore=shutil.ignore_patterns("*.log")))
print(shutil.move("b.txt", "src"), shutil.move("c.txt", "d.txt"), shutil.move("src/sub", "deep"))
listing()
attempt(shutil.copyfile, "a.txt", "./a.txt")
attempt(shutil.move, "a.txt", "src")
attempt(shutil.move, "deep", "deep/copy")
for function, args in [(shutil.copy, ["no", "x"]), (shutil.move, ["no", "x"]), (shutil.copytree, ["src", "deep"]), (shutil.rmtree, ["no"]), (shutil.rmtree, ["a.txt"])]:
    try:
        function(*args)
    except OSError as error:
        print(type(error).__name__)
shutil.copytree("src", "deep", dirs_exist_ok=True)
shutil.rmtree("src")
shutil.rmtree("no", ignore_errors=True)
listing()
print(shutil.get_terminal_size().columns > 0, len(shutil.get_terminal_size((100, 30))))
target = io.StringIO()
shutil.copyfileobj(io.StringIO("text"), target)
print(target.getvalue())
