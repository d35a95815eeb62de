# piece: encode and decode
text = "Müller – 5 €"
for name in ("utf-8-sig", "cp1252", "Windows-1252", "utf-16", "UTF_16_LE"):
    print(text.encode(name), text.encode(name).decode(name) == text)
print("é€".encode("latin-1", "replace"), bytes(range(160, 256)).decode("iso-8859-1")[-3:], str(b"\xe9", "latin1"), b"\x81a".decode("cp1252", "ignore"))
for attempt in (lambda: "a€".encode("latin-1"), lambda: "a日本".encode("cp1252"), lambda: b"a\x81".decode("cp1252"), lambda: b"a".decode("nope")):
    try:
        attempt()
    except (UnicodeError, LookupError) as error:
        print(type(error).__name__, error)
# piece: open with an encoding
import csv
for name in ("utf-8-sig", "utf-16", "cp1252", "latin-1"):
    with open("a.csv", "w", encoding=name, newline="") as file:
        csv.writer(file).writerows([["name", "note"], ["Zoë", "a\nb"]])
    with open("a.csv", "a", encoding=name) as file:
        file.write("é,\n")
    with open("a.csv", "rb") as file:
        print(file.read()[:12])
    with open("a.csv", encoding=name, newline="") as file:
        print(list(csv.DictReader(file)))
with open("a.csv", encoding="utf-8", errors="replace") as file:
    print(file.readlines())
try:
    with open("a.csv", encoding="utf-8") as file:
        print(list(file))
except UnicodeDecodeError:
    print("not UTF-8")
# piece: read_text and write_text
from pathlib import Path
path = Path("a.txt")
print(path.write_text("é\nb\n", encoding="cp1252", newline="\r\n"), path.read_bytes())
print(repr(path.read_text(encoding="cp1252")), repr(path.read_text(errors="ignore")))
with path.open(encoding="latin-1") as file:
    print(next(file), file.read())
# piece: iterating over a file
with open("a.txt", "w") as file:
    file.write("one\r\ntwo\nthree")
with open("a.txt") as file:
    print(list(enumerate(file, 1)))
    file.seek(0)
    print(sum(1 for _ in file), file.name, file.mode)
print(list(map(str.strip, open("a.txt"))), file.closed)
# piece: modes x and +
with open("a.txt", "x") as file:
    file.write("hello world")
with open("a.txt", "r+") as file:
    text = file.read()
    file.seek(0)
    file.write(text[:5].upper())
    file.truncate()
print(open("a.txt").read())
try:
    open("a.txt", "x")
except FileExistsError:
    print("exists")
# piece: writelines
with open("a.txt", "w") as text, open("b.bin", "wb") as data:
    text.writelines(f"{n}\n" for n in range(2))
    data.writelines([b"a", b"b"])
print(repr(open("a.txt").read()), open("b.bin").read())
# piece: print to a file
import sys
with open("a.txt", "w") as file:
    print("a", 1, sep="-", file=file)
    print(file=file, end="!")
sys.stdout.write(open("a.txt").read() + "\n")
sys.stdout.flush()
# piece: sorting paths, and their missing methods
from pathlib import Path, PurePosixPath
Path("a/b").mkdir(parents=True)
for name in ("a/b/z.txt", "a/b.txt", "a/a.md"):
    Path(name).touch()
print([str(it.relative_to("a")) for it in sorted(Path("a").rglob("*"))], min(Path("b"), Path("a")))
path = PurePosixPath("/x/y/z.txt")
print([str(it) for it in path.parents], path.match("y/*.txt"), path.is_relative_to("/y"), path.anchor)
