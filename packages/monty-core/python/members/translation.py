"""`translate` and `maketrans`."""

from typing import Any

from runtime.members import class_method, method

__all__ = ["maketrans", "translate"]


@class_method(str, bytes)
def maketrans(cls: Any, x: Any, y: Any = None, z: str = "", /) -> Any:
    if y is None:
        return {ord(key) if isinstance(key, str) else key: value for key, value in x.items()}
    if len(x) != len(y):
        raise ValueError("the first two maketrans arguments must have equal length")
    if cls is bytes:
        changed = dict(zip(x, y))
        return bytes.fromhex("".join([f"{changed.get(byte, byte):02x}" for byte in range(256)]))
    return {**{ord(old): ord(new) for old, new in zip(x, y)}, **{ord(dropped): None for dropped in z}}


def _translated(character: str, table: Any) -> str:
    try:
        value = table[ord(character)]
    except LookupError:
        return character
    return chr(value) if isinstance(value, int) else value or ""


@method(str, bytes)
def translate(self: Any, table: Any, /, delete: bytes = b"") -> Any:
    if isinstance(self, bytes):
        dropped = set(delete)
        return bytes.fromhex("".join([f"{table[byte] if table else byte:02x}" for byte in self if byte not in dropped]))
    changed = {character: _translated(character, table) for character in set(self)}
    return "".join([changed[character] for character in self])
