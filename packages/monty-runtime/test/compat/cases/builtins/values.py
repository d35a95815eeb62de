# piece: round by the exact value
print(round(2.675, 2), round(1.005, 2), round(0.285, 2), round(-0.001, 1), round(1234.5, -2), round(7, 1), round(1e300, 2))
# piece: pow with a negative exponent, and with keywords
print(pow(3, -1, 7), pow(3, -2, 11), pow(2, 5, mod=7))
# piece: methods as values
scores, seen = {"a": 1, "b": 3}, []
add = seen.append
add(max(scores, key=scores.get))
print(seen, sorted(["b", "A"], key=str.lower), list(map(str.strip, [" a "])), list(map("{:02}".format, [1])), str.upper("a"))
print(hasattr(seen, "append"), hasattr(seen, "keys"), getattr("ab", "upper")(), sorted([0, 1], key=[5, 2].__getitem__))
# piece: host functions inside key and map
print(sorted([2, 1], key=echo), min([2, 1], key=lambda n: echo(-n)), list(map(echo, "ab")), list(filter(echo, [0, 1])))
items = [1, 2]
items.sort(key=lambda n: echo(n), reverse=True)
print(items)
# piece: methods of int and float
print((255).bit_length(), (7).bit_count(), (258).to_bytes(2, "little"), int.from_bytes(b"\xff", "big", signed=True))
print((2.0).is_integer(), (0.75).as_integer_ratio(), (3).real, (3).denominator, (-1).to_bytes(1, "big", signed=True))
# piece: translate
print("a-b.c".translate(str.maketrans("-", "_", ".")), "ab".translate({97: "xx"}), b"ab".translate(bytes.maketrans(b"a", b"z")))
# piece: methods of sets
numbers = {1, 2, 3}
numbers.difference_update([1], [9])
numbers.intersection_update([2, 3, 4])
numbers.symmetric_difference_update([3, 5])
numbers.update([6], [7])
print(sorted(numbers), sorted(set().union(*[[1], [2]])), set.intersection(*[{1, 2}, {2}, {2, 3}]))
# piece: attributes of range and slice
span = range(2, 20, 3)
print(span.start, span.stop, span.step, range(2, 20, 3).index(8), slice(None, -1).indices(5))
# piece: bytes of ints, and bytearray
data = bytearray(b"ab")
data.append(99)
data[0] ^= 32
data += b"d"
print(bytes([1, 255]), bytes(n for n in range(2)), data, len(data), data.decode(), data.hex(), bytes(data[1:]), data == b"Abcd")
# piece: callable, ascii, object and issubclass
marker = object()
print(callable(len), callable(marker), callable(lambda: 1), ascii("é"), marker is not object(), issubclass(KeyError, LookupError))
# piece: keywords that the engine takes only by position
import re
from collections import Counter
print(Counter("aab").most_common(n=1), re.match("(a)(b)?", "a").groups(default=""), b"ab".hex(sep=":"))
