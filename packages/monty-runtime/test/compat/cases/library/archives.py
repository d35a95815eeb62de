# piece: zlib streams
import zlib
data = b"".join(b"%d,row %d\n" % (n, n * n) for n in range(3000))
for wbits in (15, -15, 31):
    packed = zlib.compress(data, 9, wbits)
    stream, pieces = zlib.decompressobj(wbits), []
    for at in range(0, len(packed), 700):
        pieces.append(stream.decompress(packed[at : at + 700]))
    print(len(packed) < len(data) / 2, b"".join(pieces) == data, stream.eof, packed[:2] if wbits > 0 else "")
stream = zlib.decompressobj()
print(stream.decompress(zlib.compress(data) + b"tail", 5), len(stream.decompress(stream.unconsumed_tail)), stream.unused_data)
print(zlib.decompress(b"x\x9c\xcbH\xcd\xc9\xc9\x07\x00\x06,\x02\x15"), zlib.decompress(zlib.compress(b"")))
for broken in (b"nonsense", zlib.compress(data)[:50], zlib.compress(b"a")[:-1] + b"?"):
    try:
        zlib.decompress(broken)
    except zlib.error as error:
        print(error)
# piece: gzip
import csv, gzip
with gzip.open("rows.csv.gz", "wt", encoding="utf-8", newline="") as file:
    csv.writer(file).writerows([["name", "note"], ["Zoë", "a\nb"]])
with gzip.open("rows.csv.gz", "rt", encoding="utf-8", newline="") as file:
    print(list(csv.DictReader(file)))
with gzip.open("rows.csv.gz") as file:
    print(file.readline(), file.read(3), list(file))
print(gzip.decompress(gzip.compress(b"a") + gzip.compress(b"b")))
try:
    gzip.decompress(b"plain text here")
except gzip.BadGzipFile as error:
    print(error)
# piece: zipfile
import io, os, zipfile
import xml.etree.ElementTree as ET
with zipfile.ZipFile("book.xlsx", "w", zipfile.ZIP_DEFLATED) as book:
    book.writestr("xl/sheet.xml", "<rows><row n='1'>é</row></rows>")
    book.writestr("données/a.txt", "one\ntwo\n" * 50)
with open("extra.txt", "w") as file:
    file.write("more")
with zipfile.ZipFile("book.xlsx", "a") as book:
    book.write("extra.txt")
with zipfile.ZipFile("book.xlsx") as book:
    print(book.namelist(), book.testzip(), [it.file_size for it in book.infolist()], zipfile.is_zipfile("extra.txt"))
    print(ET.parse(book.open("xl/sheet.xml")).getroot()[0].text, next(io.TextIOWrapper(book.open("données/a.txt"))))
    book.extractall("out")
    print((zipfile.Path(book) / "extra.txt").read_text())
print(sorted(os.listdir("out")), open("out/extra.txt").read())
try:
    zipfile.ZipFile(io.BytesIO(b"no archive"))
except zipfile.BadZipFile as error:
    print(error)
# piece: tarfile
import io, os, tarfile
os.mkdir("logs")
with open("logs/a.log", "w") as file:
    file.write("started\n")
for mode in ("w", "w:gz"):
    with tarfile.open("logs.tar", mode) as archive:
        archive.add("logs")
        member = tarfile.TarInfo("é/" + "long" * 30)
        member.size = 2
        archive.addfile(member, io.BytesIO(b"hi"))
    with tarfile.open("logs.tar") as archive:
        print([(it.name[:10], it.size, it.isdir()) for it in archive], archive.extractfile("logs/a.log").read())
        archive.extractall("out")
print(open("out/logs/a.log").read())
# piece: email
from email import message_from_bytes, policy
from email.header import decode_header, make_header
from email.message import EmailMessage
from email.mime.text import MIMEText
raw = (
    b"From: =?utf-8?q?Zo=C3=AB?= <zoe@example.com>\r\nSubject: =?iso-8859-1?b?Q2Fm6Q==?=\r\n"
    b"Date: Tue, 05 Mar 2024 10:00:00 +0100\r\nContent-Type: multipart/mixed; boundary=B\r\n\r\n"
    b"--B\r\nContent-Type: text/plain; charset=cp1252\r\nContent-Transfer-Encoding: 8bit\r\n\r\n5 \x80\r\n"
    b"--B\r\nContent-Type: text/csv\r\nContent-Disposition: attachment; filename=a.csv\r\n"
    b"Content-Transfer-Encoding: base64\r\n\r\nYSxi\r\n--B--\r\n"
)
message = message_from_bytes(raw, policy=policy.default)
print(message["from"].addresses[0].display_name, message["subject"], message["date"].datetime, message.get_body().get_content())
print([(it.get_filename(), it.get_content()) for it in message.iter_attachments()])
plain = message_from_bytes(raw)
print(make_header(decode_header(plain["subject"])), [it.get_payload(decode=True) for it in plain.walk()])
reply = EmailMessage()
reply["Subject"], reply["To"] = "Re: Café", "Zoë <zoe@example.com>"
reply.set_content("Merci, à bientôt")
reply.add_attachment(b"\0\1", maintype="application", subtype="octet-stream", filename="a.bin")
reply.set_boundary("X")
print(reply.as_bytes(), MIMEText("é", "plain", "utf-8").as_string())
# piece: make_archive and unpack_archive
import os, shutil
from pathlib import Path
os.makedirs("site/css")
Path("site/css/a.css").write_text("a {}")
for kind in ("zip", "gztar"):
    shutil.unpack_archive(shutil.make_archive("backup", kind, "site"), kind)
    print(sorted(str(it) for it in Path(kind).rglob("*")))
