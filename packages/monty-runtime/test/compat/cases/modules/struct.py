import struct


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


for layout, values in [
    ("<bBhHiIqQ", (-1, 255, -2, 65535, -3, 2**32 - 1, -(2**63), 2**64 - 1)),
    (">3f2d", (1.5, 0.1, -1e-40, 3.141592653589793, 5e-324)),
    ("!e?c4s2x3p", (0.333, 7, b"z", b"ab", b"long")),
    ("bi l", (1, 2, 3)),
    ("=bi", (1, 2)),
    (">fd", (float("inf"), -0.0)),
    ("", ()),
]:
    packed = struct.pack(layout, *values)
    print(packed.hex(), struct.calcsize(layout), struct.unpack(layout, packed))
record = struct.Struct("<HB")
print(record.size, record.format, list(record.iter_unpack(b"abcdef")), struct.unpack_from(">H", b"abcd", 1), record.unpack_from(b"abcd", -3))
print(struct.unpack("<H", bytearray(b"ab")), struct.pack("3s", bytearray(b"ab")))
buffer = bytearray(4)
struct.pack_into("<H", buffer, 1, 258)
print(buffer)
attempt(struct.pack, "<2H", 1)
attempt(struct.pack, "<H", 1.5)
attempt(struct.pack, "<f", "a")
attempt(struct.pack, "<f", 1e40)
attempt(struct.pack, "2s", "ab")
attempt(struct.calcsize, "z")
attempt(struct.calcsize, "3")
attempt(struct.unpack, "<I", b"abc")
attempt(struct.unpack, "<I", "abcd")
attempt(struct.unpack_from, "<I", b"abcd", 1)
try:
    struct.pack("B", 256)
except struct.error:
    print("out of range")
