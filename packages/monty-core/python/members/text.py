"""`str` and `bytes`."""

from typing import Any

from _interpreter import extends, native_method, unwrap
from additions.re.syntax import engine
from core.text import bytes_of
from core.values import has_special, made, plain


@extends("str", "bytes")
class Text:
    NATIVE = """__add__ __mul__ __rmul__ __contains__ __getitem__ __iter__ __len__ __eq__ __ne__ __lt__ __le__
    __gt__ __ge__ __hash__ __repr__ __str__ capitalize center count endswith find index isalnum isalpha isascii isdigit
    islower isspace istitle isupper join ljust lower lstrip partition removeprefix removesuffix replace rfind rindex
    rjust rpartition rsplit rstrip split splitlines startswith strip swapcase title upper zfill"""

    def __getnewargs__(self: Any) -> tuple[Any]:
        return (unwrap(self),)


def _field_names(template: str) -> list[str]:
    names, start = [], template.find("{")
    while start >= 0:
        end = start + 1
        if template[end : end + 1] == "{":
            end += 1
        else:
            while template[end : end + 1] not in ".[!:}":
                end += 1
            names.append(template[start + 1 : end])
        start = template.find("{", end)
    return names


def _translated(character: str, table: Any) -> Any:
    try:
        value = table[ord(character)]
    except LookupError:
        return character
    if value is not None and not isinstance(value, (int, str)):
        raise TypeError("character mapping must return integer, None or str")
    return chr(value) if isinstance(value, int) else unwrap(value) or ""


def _code_of(key: Any) -> Any:
    if not isinstance(key, (str, int)):
        raise TypeError("keys in translate table must be strings or integers")
    if isinstance(key, str) and len(key) != 1:
        raise ValueError("string keys in translate table must be of length 1")
    return ord(key) if isinstance(key, str) else key


@extends("str")
class Str:
    NATIVE = "__format__ casefold expandtabs format isdecimal isidentifier isnumeric isprintable"

    def __new__(cls: Any, /, *args: Any, **kwargs: Any) -> Any:
        return made(cls, str, str(*args, **kwargs))

    def __mod__(self: Any, values: Any, /) -> Any:
        template = unwrap(self)
        if isinstance(values, tuple):
            return template % unwrap(values)
        if has_special(values, "__getitem__") and not isinstance(values, str):
            fields = engine.findall(r"%(?!%)(?:\([^)]*\))?", template.replace("%%", ""))
            if "%" not in fields:
                return template % {field[2:-1]: values[field[2:-1]] for field in fields}
        return template % (values,)

    def format_map(self: Any, mapping: Any, /) -> Any:
        names = _field_names(unwrap(self))
        if any([not name or name.isdigit() for name in names]):
            raise ValueError("Format string contains positional fields")
        return unwrap(self).format(**{name: mapping[name] for name in names})

    @staticmethod
    def maketrans(x: Any, y: Any = None, z: str = "", /) -> Any:
        if y is None:
            if not isinstance(x, dict):
                raise TypeError("if you give only one argument to maketrans it must be a dict")
            return {_code_of(key): value for key, value in x.items()}
        if len(x) != len(y):
            raise ValueError("the first two maketrans arguments must have equal length")
        return {**{ord(old): ord(new) for old, new in zip(x, y)}, **{ord(dropped): None for dropped in z}}

    def translate(self: Any, table: Any, /) -> str:
        changed = {character: _translated(character, table) for character in set(unwrap(self))}
        return "".join([changed[character] for character in unwrap(self)])


@extends("bytes")
class Bytes:
    NATIVE = "__mod__"

    def __new__(cls: Any, /, *args: Any, **kwargs: Any) -> Any:
        return made(cls, bytes, unwrap(bytes(*args, **kwargs)))

    def __bytes__(self: Any) -> Any:
        return unwrap(self)

    def hex(self: Any, sep: Any = None, bytes_per_sep: int = 1) -> Any:
        return native_method(self, "hex")(sep, bytes_per_sep)

    @classmethod
    def fromhex(cls: Any, text: Any, /) -> Any:
        data = native_method(bytes, "fromhex")(text)
        return data if cls is bytes else cls(data)

    def expandtabs(self: Any, tabsize: int = 8) -> bytes:
        return bytes_of([ord(it) for it in "".join([chr(byte) for byte in unwrap(self)]).expandtabs(tabsize)])

    @staticmethod
    def maketrans(old: Any, new: Any, /) -> bytes:
        if len(old) != len(new):
            raise ValueError("maketrans arguments must have same length")
        changed = dict(zip(old, new))
        return bytes_of([changed.get(byte, byte) for byte in range(256)])

    def translate(self: Any, table: Any, /, delete: Any = b"") -> bytes:
        table, dropped = range(256) if table is None else plain(table), set(delete)
        if len(table) != 256:
            raise ValueError("translation table must be 256 characters long")
        return bytes_of([table[byte] for byte in unwrap(self) if byte not in dropped])
