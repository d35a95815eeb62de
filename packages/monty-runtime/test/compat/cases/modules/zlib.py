import zlib


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


for data in [b"", b"hello", bytearray(b"ab"), b"\xff" * 6000]:
    print(zlib.crc32(data), zlib.adler32(data), zlib.crc32(data, 7), zlib.adler32(data, 70000))
attempt(zlib.crc32, "text")
attempt(zlib.adler32, "text")
