"""`TypedDict`, whose classes make plain dicts."""

from typing import Any

__all__ = ["TypedDict"]


class _TypedDictClass:
    __monty_is_class__ = True

    def __init__(self, name: str, fields: dict[str, Any], required: frozenset[str]) -> None:
        self.__name__ = name
        self.__annotations__ = fields
        self.__required_keys__ = required
        self.__optional_keys__ = frozenset(fields) - required

    def __monty_derive__(self, name: str, key: int, bases: list[Any], own: Any, keywords: Any) -> "_TypedDictClass":
        fields, required = {}, set()
        for base in bases:
            fields.update(base.__annotations__)
            required.update(base.__required_keys__)
        for field, kind in own["__annotations__"].items():
            fields[field] = kind
            if "NotRequired[" not in str(kind) and (keywords.get("total", True) or "Required[" in str(kind)):
                required.add(field)
        return _TypedDictClass(name, fields, frozenset(required))

    def __monty_accepts__(self, value: Any) -> bool:
        raise TypeError("TypedDict does not support instance and class checks")

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        if self is TypedDict:
            return self.__monty_derive__(args[0], 0, [], {"__annotations__": args[1]}, kwargs)
        return dict(*args, **kwargs)

    def __or__(self, other: Any) -> Any:
        return dict | (dict if type(other) is _TypedDictClass else other)

    def __repr__(self) -> str:
        return f"<class '__main__.{self.__name__}'>"


TypedDict: _TypedDictClass = _TypedDictClass("TypedDict", {}, frozenset())
