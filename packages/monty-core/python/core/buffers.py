"""`bytearray`, as a list of ints, and `memoryview`."""

from typing import Any

from _interpreter import lookup, unwrap

__all__ = ["bytearray", "memoryview"]

_READING = """center count decode endswith expandtabs find hex index isalnum isalpha isascii isdigit islower isspace
istitle isupper join ljust lower lstrip capitalize partition removeprefix removesuffix replace rfind rindex rjust
rpartition rsplit rstrip split splitlines startswith strip swapcase title translate upper zfill __mod__""".split()


def is_buffer(value: Any) -> bool:
    return isinstance(value, bytes) or lookup(type(value), "__buffer__", None) is not None


def as_bytes(value: Any) -> bytes:
    if isinstance(value, bytes):
        return unwrap(value)  # type: ignore[no-any-return]
    if not is_buffer(value):
        raise TypeError(f"a bytes-like object is required, not '{type(value).__name__}'")
    return value.__buffer__(0).tobytes()  # type: ignore[no-any-return]


def _byte(value: Any) -> int:
    if type(value) is not int:
        if not hasattr(value, "__index__"):
            raise TypeError(f"'{type(value).__name__}' object cannot be interpreted as an integer")
        value = value.__index__()
    if not 0 <= value < 256:
        raise ValueError("byte must be in range(0, 256)")
    return value  # type: ignore[no-any-return]


def _bytes_in(values: Any) -> Any:
    if type(values) is bytearray:
        return list(values._items)
    return list(as_bytes(values)) if is_buffer(values) else [_byte(it) for it in values]


def _holding(items: list[int]) -> Any:
    made = object.__new__(bytearray)
    made._items = items
    return made


def _as_arrays(result: Any) -> Any:
    if type(result) is bytes:
        return _holding(list(result))
    return type(result)([_as_arrays(it) for it in result]) if type(result) in (list, tuple) else result


def _through_bytes(name: str) -> Any:
    return lambda self, /, *args, **kwargs: _as_arrays(getattr(bytes(self._items), name)(*args, **kwargs))


def _compared(name: str) -> Any:
    return lambda self, other: getattr(as_bytes(self), name)(as_bytes(other)) if is_buffer(other) else NotImplemented


def _reading_as_bytes(cls: Any) -> Any:
    for name in _READING:
        setattr(cls, name, _through_bytes(name))
    for name in ("__eq__", "__lt__", "__le__", "__gt__", "__ge__"):
        setattr(cls, name, _compared(name))
    return cls


@_reading_as_bytes
class bytearray:
    __slots__ = ("_items",)
    __hash__ = None  # type: ignore[assignment]

    def __init__(self, source: Any = b"", *args: str, **kwargs: str) -> None:
        if type(source) is int and source >= 0:
            self._items = [0] * source
        elif isinstance(source, (str, int)) or args or kwargs:
            self._items = list(bytes(source, *args, **kwargs))
        else:
            self._items = _bytes_in(source)

    maketrans = staticmethod(bytes.maketrans)

    @classmethod
    def fromhex(cls, string: str, /) -> Any:
        return cls(bytes.fromhex(string))

    def __native__(self) -> bytes:
        return bytes(self._items)

    __bytes__ = __native__

    def __buffer__(self, flags: int, /) -> Any:
        return memoryview(self)

    def __reduce_ex__(self, protocol: Any, /) -> Any:
        return (type(self), (bytes(self._items),))

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Any:
        return iter(self._items)

    def __contains__(self, item: Any) -> bool:
        return _byte(item) in self._items if isinstance(item, int) else as_bytes(item) in bytes(self._items)

    def __getitem__(self, index: Any) -> Any:
        try:
            return _holding(self._items[index]) if type(index) is slice else self._items[index]
        except IndexError:
            raise IndexError("bytearray index out of range") from None

    def __setitem__(self, index: Any, value: Any) -> None:
        try:
            self._items[index] = _bytes_in(value) if type(index) is slice else _byte(value)
        except IndexError:
            raise IndexError("bytearray index out of range") from None

    def __delitem__(self, index: Any) -> None:
        del self._items[index]

    def __add__(self, other: Any) -> Any:
        return _holding(self._items + _bytes_in(other)) if is_buffer(other) else NotImplemented

    def __radd__(self, other: Any) -> Any:
        return as_bytes(other) + bytes(self._items) if is_buffer(other) else NotImplemented

    def __iadd__(self, other: Any) -> Any:
        self._items.extend(as_bytes(other))
        return self

    def __mul__(self, count: int) -> Any:
        return _holding(self._items * count)

    __rmul__ = __mul__

    def __imul__(self, count: int) -> Any:
        self._items *= count
        return self

    def __repr__(self) -> str:
        return f"{type(self).__name__}({bytes(self._items)!r})"

    def append(self, item: int, /) -> None:
        self._items.append(_byte(item))

    def extend(self, items: Any, /) -> None:
        self._items.extend(_bytes_in(items))

    def insert(self, index: int, item: int, /) -> None:
        self._items.insert(index, _byte(item))

    def pop(self, index: int = -1, /) -> int:
        if not self._items:
            raise IndexError("pop from empty bytearray")
        return self._items.pop(index)

    def remove(self, value: int, /) -> None:
        if value not in self._items:
            raise ValueError("value not found in bytearray")
        self._items.remove(value)

    def reverse(self) -> None:
        self._items.reverse()

    def clear(self) -> None:
        self._items.clear()

    def copy(self) -> Any:
        return _holding(list(self._items))


class memoryview:
    """A view of bytes. Other formats are refused."""

    __slots__ = ("obj", "_places")
    obj: Any
    format = "B"
    itemsize = 1
    ndim = 1
    __eq__ = _compared("__eq__")

    def __init__(self, object: Any) -> None:
        if not is_buffer(object):
            raise TypeError(f"memoryview: a bytes-like object is required, not '{type(object).__name__}'")
        if not isinstance(object, memoryview) and hasattr(object, "itemsize"):
            raise NotImplementedError("a memoryview holds only bytes; slice the array, or view its `tobytes()`")
        if isinstance(object, (bytes, bytearray)):
            self.obj, self._places = object, range(len(object))
        else:
            view = object.__buffer__(0)
            self.obj, self._places = view.obj, view._places

    @property
    def readonly(self) -> bool:
        return isinstance(self.obj, bytes)

    @property
    def nbytes(self) -> int:
        return len(self._places)

    @property
    def shape(self) -> tuple[int]:
        return (len(self._places),)

    def _slice(self) -> slice:
        places = self._places
        return slice(places.start, None if places.stop < 0 else places.stop, places.step) if places else slice(0, 0)

    def tobytes(self) -> bytes:
        return bytes(self.obj[self._slice()])

    __native__ = __bytes__ = tobytes

    def tolist(self) -> list[int]:
        return list(self.tobytes())

    def hex(self, *args: Any) -> str:
        return self.tobytes().hex(*args)

    def cast(self, format: str, shape: Any = None) -> Any:
        if format != "B" or shape is not None:
            raise NotImplementedError("a memoryview holds only bytes; use `struct.unpack` for other formats")
        return self[:]

    def release(self) -> None:
        pass

    def __enter__(self) -> Any:
        return self

    def __exit__(self, *error: object) -> None:
        pass

    def __buffer__(self, flags: int, /) -> Any:
        return self

    def __len__(self) -> int:
        return len(self._places)

    def __iter__(self) -> Any:
        return iter(self.tobytes())

    def __hash__(self) -> int:
        if not self.readonly:
            raise ValueError("cannot hash writable memoryview object")
        return hash(self.tobytes())

    def __getitem__(self, index: Any) -> Any:
        if type(index) is not slice:
            return self.obj[self._places[index]]
        part = memoryview(self.obj)
        part._places = self._places[index]
        return part

    def __setitem__(self, index: Any, value: Any) -> None:
        if self.readonly:
            raise TypeError("cannot modify read-only memory")
        if type(index) is not slice:
            self.obj[self._places[index]] = value
        elif len(self._places[index]) != len(as_bytes(value)):
            raise ValueError("memoryview assignment: lvalue and rvalue have different structures")
        else:
            self.obj[self[index]._slice()] = value

    def __repr__(self) -> str:
        return f"<memory at {id(self):#x}>"
