# piece: code pages
for name, text in [("gbk", "姓名,a"), ("gb18030", "姓𠀀€ß"), ("shift_jis", "名前ｱ"), ("cp932", "①表"), ("cp949", "이름똠"), ("big5", "姓名"), ("cp1251", "Имя"), ("cp850", "é╬"), ("mac_roman", "é"), ("ISO-8859-2", "Łódź")]:
    print(name, text.encode(name), text.encode(name).decode(name) == text, "a☃".encode(name, "replace"))
for name in ("gbk", "cp932", "euc-kr"):
    print(b"a\x81 b\xb0".decode(name, "replace"))
    try:
        b"a\x81 b".decode(name)
    except UnicodeDecodeError as error:
        print(error, error.start)
with open("a.csv", "w", encoding="gbk") as file:
    file.write("姓名\n张三\n")
print(open("a.csv", encoding="gbk").readlines(), b"a\xff\\xfe".decode("utf-8", "surrogateescape").encode("utf-8", "surrogateescape"))
print("é\n€".encode("unicode_escape"), rb"\u00e9\n\x41".decode("unicode_escape"), bytes("é", "latin-1"), str(b"\xe9", "cp1252"))
# piece: reading in blocks
import hashlib, io
with open("a.bin", "wb") as file:
    file.write(bytes(range(256)) * 9)
    file.seek(1)
    file.write(bytearray(b"X"))
digest = hashlib.md5()
with open("a.bin", "rb") as file:
    for chunk in iter(lambda: file.read(1000), b""):
        digest.update(chunk)
    file.seek(0)
    target = bytearray(4)
    print(file.readinto(target), target, isinstance(file, io.BufferedIOBase), digest.hexdigest())
with open("a.txt", "w+", encoding="utf-16") as file:
    file.write("one\n")
    print("two", file=file)
    file.seek(0)
    print(file.read().split(), isinstance(file, io.TextIOBase))
with open("a.txt", "a+", encoding="utf-16") as file:
    file.write("three")
    file.seek(0)
    print(list(file))
try:
    open("a.txt", encoding="utf-16").write("x")
except io.UnsupportedOperation as error:
    print(error)
# piece: bytearray and memoryview
import base64, re, struct
data = bytearray(b"a,b")
data += b",c"
data[0] = 65
data[1:2] = b";;"
print(data, data.split(b","), data.upper(), data == b"A;;b,c", b"x" + data, data.hex(), base64.b64encode(data), b"".join([data, data]))
view = memoryview(data)[1:4]
view[0] = 33
print(bytes(view), view.tolist(), len(view), data, int.from_bytes(data[:2]), struct.unpack("<H", view[:2]), re.findall(rb"\w", data))
sieve = bytearray([1]) * 20
sieve[4::2] = bytes(len(sieve[4::2]))
print(sum(sieve), bytearray("é", "utf-8"), data.decode(), sorted(data)[:2], data.find(b"b"), data.startswith(b"A"))
# piece: csv
import csv, io
def lines():
    yield from echo(['a,"b', 'c"', "1,2"])
    yield echo("3,4")
reader = csv.reader(lines())
print(list(reader), reader.line_num, list(csv.DictReader(lines())))
csv.register_dialect("pipes", delimiter="|", lineterminator="\n")
class Semicolons(csv.excel):
    delimiter = ";"
out = io.StringIO()
csv.writer(out, "pipes").writerow(n for n in range(3))
writer = csv.DictWriter(out, ["a", "b"], dialect=Semicolons, restval="-")
writer.writeheader()
writer.writerows({"a": echo(n)} for n in range(2))
print(repr(out.getvalue()), csv.field_size_limit(10**7))
# piece: patterns
import copy, re
found = re.compile(r"(?P<a>\w)(?P<b>\w)?", re.I).search("é ab", 1)
print(found, found.re, found.pos, found.span("b"), found.lastgroup, found.string, copy.deepcopy(found.re) is found.re, isinstance(found, re.Match))
print(re.sub(rb"(\d)\xff", rb"<\1>", b"1\xff2"), re.match(rb"(?P<x>.)", b"\xe9").groupdict(), re.split(b",", b"a,b"), re.escape(b"a.\xe9"))
print(re.findall("a*", "ab"), re.sub("x*", "-", "axb"), re.findall(r"(?a:\w)+|(?x: \s é )", "ab é"), re.findall(r"{\w}|a{2}", "{x}aa"), re.findall(r"(?P<q>['])(.*?)(?P=q)", "'a'"))
for pattern in ("(", "a**", "[z-a]", r"\p{L}"):
    try:
        re.compile(pattern)
    except re.error as error:
        print(error, error.pos)
# piece: string.Formatter
import string
print(string.Formatter().format("{0[a]:>{w}} {{{x.real!r}}}", {"a": 1}, w=3, x=2), list(string.Formatter().parse("a{b:c}d")))
# piece: array
import array, copy
numbers = array.array("h", [1, -2])
numbers.extend(range(2))
numbers[0] += 5
print(numbers, numbers[1:3] * 2, numbers.tobytes(), array.array("H", numbers.tobytes()), array.array("f", [0.1]), sum(numbers), bytes(numbers)[:2], copy.copy(numbers) == numbers)
for value in (40000, 1.5):
    try:
        numbers.append(value)
    except (OverflowError, TypeError) as error:
        print(error)
# piece: a JSON error is the class that json names
import json
try:
    json.loads("{]", object_pairs_hook=list)
except json.JSONDecodeError as error:
    print(error, type(error) is json.decoder.JSONDecodeError, len(json.loads('"a\\ud83d"')))
