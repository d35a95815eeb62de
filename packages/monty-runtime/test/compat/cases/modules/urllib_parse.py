import urllib.parse
from urllib import parse
from urllib.parse import parse_qs, parse_qsl, quote, quote_plus, unquote, urlencode, urljoin, urlparse, urlsplit


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


for url in [
    "HTTPS://User:p%40ss@Example.COM:8443/a/b;v=1?x=1&y=2#top",
    "example.com/path",
    "//cdn.example.com",
    "mailto:a@example.com?subject=Hi",
    "http://[2001:db8::1]:80/",
    "file:///tmp/a b",
    " http://example.com/a\n?b",
    "",
]:
    parts = urlparse(url)
    print(parts, parts.hostname, parts.port, parts.username, parts.password, parts.geturl())
    print(tuple(urlsplit(url)), parse.urlunsplit(urlsplit(url)), parts[2], len(parts))
print(urlparse("http://a/b?c#d")._replace(query="", scheme="https").geturl(), urlsplit("a/b", "ftp")._asdict())
print(urllib.parse.urldefrag("http://a/b#c"), urlsplit("http://a/b#c?d", allow_fragments=False))
attempt(lambda: urlparse("http://a:x").port)
attempt(lambda: urlparse("http://a:70000").port)
attempt(urlparse, "http://[::1")
attempt(urlparse, "http://[host]/")
for link in ["g", "./g/", "/g", "//g", "?y", "#s", "#", "", ".", "..", "../g", "../../../g", "g/../h", "ftp://x/y", "g;x?y#s"]:
    print(urljoin("http://a/b/c/d;p?q", link), urljoin("https://a", link))
for text in ["a b&c/d~é+", "100%", "日本", ""]:
    print([quote(text), quote(text, safe=""), quote_plus(text), unquote(quote(text)), parse.unquote_plus(text)])
print(unquote("%zz%4%e9%C3%A9"), unquote("%e9", "latin-1"), parse.unquote_to_bytes("a%00"), quote(b"\xff "))
print(parse_qs("a=1&a=2&b=&c&d=x+y%21"), parse_qsl("a=1&b=&c", keep_blank_values=True), parse_qsl("a=1;b=2", separator=";"))
print(urlencode({"q": "a b", "n": 1, "z": None, "t": ["x", 2]}), urlencode({"t": ["x", 2], "s": "ab"}, doseq=True))
print(urlencode([("a", "b c/d")], quote_via=quote), urlencode({"a": "b:c"}, safe=":"))
attempt(parse_qsl, "a", strict_parsing=True)
attempt(urlencode, "a=1")
attempt(quote, 5)
