"""Arrays of numbers of one C type, as on 64-bit Linux. Each holds a list, so it saves no memory."""

import struct
from typing import Any

from core.buffers import as_bytes
from core.values import index_of

__all__ = ["ArrayType", "array", "typecodes"]

typecodes = "bBuwhHiIlLqQfd"
_SIZES = {"b": 1, "h": 2, "i": 4, "l": 8, "q": 8, "f": 4, "d": 8}
_TOO_LARGE = {
    "b": "signed char is greater than maximum",
    "B": "unsigned byte integer is greater than maximum",
    "h": "signed short integer is greater than maximum",
    "H": "unsigned short is greater than maximum",
    "i": "signed integer is greater than maximum",
    "I": "unsigned int is greater than maximum",
}


class array:
    __hash__ = None  # type: ignore[assignment]

    def __init__(self, typecode: str, initializer: Any = (), /) -> None:
        if typecode in ("u", "w"):
            raise NotImplementedError("there are no arrays of characters; use a list or a string")
        if len(typecode) != 1 or typecode not in typecodes:
            raise ValueError("bad typecode (must be b, B, u, w, h, H, i, I, l, L, q, Q, f or d)")
        self.typecode = typecode
        self.itemsize = _SIZES[typecode.lower()]
        self._items: list[Any] = []
        bits = 8 * self.itemsize
        self._low, self._high = (0, 1 << bits) if typecode.isupper() else (-(1 << bits - 1), 1 << bits - 1)
        self.frombytes(initializer) if isinstance(initializer, (bytes, bytearray)) else self.fromlist(list(initializer))

    def __class_getitem__(cls, key: Any) -> Any:
        return cls

    def _stored(self, value: Any) -> Any:
        if self.typecode in "fd":
            if isinstance(value, (str, bytes)):
                raise TypeError(f"must be real number, not {type(value).__name__}")
            if self.typecode == "d":
                return float(value)
            try:
                return struct.unpack("f", struct.pack("f", value))[0]
            except OverflowError:
                return value * float("inf")
        number = index_of(value)
        if not self._low <= number < self._high:
            problem = _TOO_LARGE.get(self.typecode, "int too big to convert")
            raise OverflowError(problem.replace("greater than maximum", "less than minimum") if number < 0 else problem)
        return number

    def _holding(self, items: list[Any]) -> "array":
        made = array(self.typecode)
        made._items = items
        return made

    def _items_of(self, other: Any) -> list[Any]:
        if not isinstance(other, array) or other.typecode != self.typecode:
            raise TypeError("bad argument type for built-in operation")
        return other._items

    def _format(self, count: int, order: str = "<") -> str:
        return f"{order}{count}{self.typecode.replace('l', 'q').replace('L', 'Q')}"

    def tobytes(self) -> bytes:
        return struct.pack(self._format(len(self)), *self._items)

    __native__ = __bytes__ = tobytes

    def __buffer__(self, flags: int, /) -> Any:
        return memoryview(self.tobytes())

    def frombytes(self, buffer: Any, /) -> None:
        data = as_bytes(buffer)
        if len(data) % self.itemsize:
            raise ValueError("bytes length not a multiple of item size")
        self._items += struct.unpack(self._format(len(data) // self.itemsize), data)

    def tofile(self, f: Any, /) -> None:
        f.write(self.tobytes())

    def fromfile(self, f: Any, n: int, /) -> None:
        data = f.read(n * self.itemsize)
        self.frombytes(data[: len(data) - len(data) % self.itemsize])
        if len(data) < n * self.itemsize:
            raise EOFError("read() didn't return enough bytes")

    def byteswap(self) -> None:
        self._items = list(struct.unpack(self._format(len(self), ">"), self.tobytes()))

    def tolist(self) -> list[Any]:
        return list(self._items)

    def fromlist(self, items: list[Any], /) -> None:
        self._items += [self._stored(it) for it in items]

    def append(self, value: Any, /) -> None:
        self._items.append(self._stored(value))

    def extend(self, values: Any, /) -> None:
        if isinstance(values, array) and values.typecode != self.typecode:
            raise TypeError("can only extend with array of same kind")
        self.fromlist(list(values))

    def insert(self, index: int, value: Any, /) -> None:
        self._items.insert(index, self._stored(value))

    def pop(self, index: int = -1, /) -> Any:
        if not self._items:
            raise IndexError("pop from empty array")
        return self._items.pop(index)

    def index(self, value: Any, /, *bounds: int) -> int:
        try:
            return self._items.index(value, *bounds)
        except ValueError:
            raise ValueError("array.index(x): x not in array") from None

    def remove(self, value: Any, /) -> None:
        if value not in self._items:
            raise ValueError("array.remove(x): x not in array")
        self._items.remove(value)

    def count(self, value: Any, /) -> int:
        return self._items.count(value)

    def reverse(self) -> None:
        self._items.reverse()

    def clear(self) -> None:
        self._items.clear()

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Any:
        return iter(self._items)

    def __getitem__(self, index: Any) -> Any:
        try:
            return self._holding(self._items[index]) if type(index) is slice else self._items[index]
        except IndexError:
            raise IndexError("array index out of range") from None

    def __setitem__(self, index: Any, value: Any) -> None:
        try:
            self._items[index] = self._items_of(value) if type(index) is slice else self._stored(value)
        except IndexError:
            raise IndexError("array assignment index out of range") from None

    def __delitem__(self, index: Any) -> None:
        del self._items[index]

    def __add__(self, other: Any) -> "array":
        return self._holding(self._items + self._items_of(other))

    def __iadd__(self, other: Any) -> "array":
        self._items += self._items_of(other)
        return self

    def __mul__(self, count: int) -> "array":
        return self._holding(self._items * count)

    __rmul__ = __mul__

    def __imul__(self, count: int) -> "array":
        self._items *= count
        return self

    def __eq__(self, other: object) -> bool:
        return self._items == other._items if isinstance(other, array) else NotImplemented

    def __lt__(self, other: Any) -> bool:
        return self._items < other._items if isinstance(other, array) else NotImplemented

    def __le__(self, other: Any) -> bool:
        return self._items <= other._items if isinstance(other, array) else NotImplemented

    def __reduce__(self) -> Any:
        return (type(self), (self.typecode, self.tolist()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.typecode!r}{f', {self._items}' if self._items else ''})"


ArrayType = array
