"""`bytearray`, as a list of ints."""

# provides: only truth inplace reprs

from collections.abc import Iterator
from typing import Any

from runtime.attributes import get

__all__ = ["bytearray"]


def _checked(value: int) -> int:
    if not 0 <= value < 256:
        raise ValueError("byte must be in range(0, 256)")
    return value


def _through_bytes(name: str) -> Any:
    def call(self: "bytearray", *args: Any, **kwargs: Any) -> Any:
        return get(bytes(self), name)(*[bytes(it) if isinstance(it, bytearray) else it for it in args], **kwargs)

    return call


class bytearray:
    __hash__ = None  # type: ignore[assignment]
    hex = _through_bytes("hex")
    find = _through_bytes("find")
    rfind = _through_bytes("rfind")
    startswith = _through_bytes("startswith")
    endswith = _through_bytes("endswith")

    def __init__(self, source: Any = b"", encoding: str | None = None) -> None:
        self._items = list(bytes(source, encoding) if encoding else bytes(source))

    def __bytes__(self) -> bytes:
        return bytes(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[int]:
        return iter(self._items)

    def __contains__(self, item: Any) -> bool:
        return item in self._items if isinstance(item, int) else bytes(item) in bytes(self)

    def __getitem__(self, index: Any) -> Any:
        return bytearray(self._items[index]) if isinstance(index, slice) else self._items[index]

    def __setitem__(self, index: Any, value: Any) -> None:
        self._items[index] = list(bytes(value)) if isinstance(index, slice) else _checked(value)

    def __delitem__(self, index: Any) -> None:
        del self._items[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (bytes, bytearray)) and self._items == list(other)

    def __add__(self, other: Any) -> "bytearray":
        return bytearray([*self._items, *other])

    def __radd__(self, other: bytes) -> bytes:
        return other + bytes(self)

    def __iadd__(self, other: Any) -> "bytearray":
        self.extend(other)
        return self

    def __mul__(self, count: int) -> "bytearray":
        result = bytearray()
        result._items = self._items * count
        return result

    def __repr__(self) -> str:
        return f"bytearray({bytes(self)!r})"

    def append(self, value: int) -> None:
        self._items.append(_checked(value))

    def extend(self, values: Any) -> None:
        self._items.extend([_checked(value) for value in values])

    def pop(self, index: int = -1) -> int:
        return self._items.pop(index)

    def reverse(self) -> None:
        self._items.reverse()

    def clear(self) -> None:
        self._items.clear()

    def copy(self) -> "bytearray":
        return self[:]  # type: ignore[no-any-return]

    def count(self, item: Any) -> int:
        return self._items.count(item) if isinstance(item, int) else bytes(self).count(item)

    def index(self, item: Any, start: int = 0) -> int:
        return self._items.index(item, start) if isinstance(item, int) else bytes(self).index(item, start)

    def decode(self, encoding: str = "utf-8", errors: str = "strict") -> str:
        return bytes(self).decode(encoding, errors)
