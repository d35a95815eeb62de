"""What a t-string gives."""

from typing import Any

from core.aliases import alias_of

_CONVERSIONS = {"a": ascii, "r": repr, "s": str}


class _Frozen:
    __slots__ = ()

    def __setattr__(self, name: str, value: Any) -> None:
        raise AttributeError("readonly attribute")

    def __class_getitem__(cls, arguments: Any) -> Any:
        return alias_of(cls, arguments)


class Interpolation(_Frozen):
    __module__ = "string.templatelib"
    __slots__ = __match_args__ = ("value", "expression", "conversion", "format_spec")

    def __init__(self, value: Any, expression: str = "", conversion: str | None = None, format_spec: str = "") -> None:
        if conversion is not None and conversion not in _CONVERSIONS:
            raise ValueError("Interpolation() argument 'conversion' must be one of 's', 'a' or 'r'")
        for name, member in zip(self.__slots__, (value, expression, conversion, format_spec), strict=True):
            object.__setattr__(self, name, member)

    def __repr__(self: Any) -> str:
        return f"Interpolation({self.value!r}, {self.expression!r}, {self.conversion!r}, {self.format_spec!r})"


class Template(_Frozen):
    __module__ = "string.templatelib"
    __slots__ = ("strings", "interpolations")

    def __init__(self, *parts: Any) -> None:
        strings, interpolations = [""], []
        for part in parts:
            if isinstance(part, str):
                strings[-1] += part
            elif isinstance(part, Interpolation):
                strings.append("")
                interpolations.append(part)
            else:
                kind = type(part).__name__
                raise TypeError(f"Template.__new__ *args need to be of type 'str' or 'Interpolation', got {kind}")
        object.__setattr__(self, "strings", tuple(strings))
        object.__setattr__(self, "interpolations", tuple(interpolations))

    @property
    def values(self: Any) -> tuple[Any, ...]:
        return tuple([part.value for part in self.interpolations])

    def __iter__(self: Any) -> Any:
        for index, text in enumerate(self.strings):
            if text:
                yield text
            yield from self.interpolations[index : index + 1]

    def __add__(self, other: Any) -> Any:
        if not isinstance(other, Template):
            name, kind = "string.templatelib.Template", type(other).__name__
            raise TypeError(f'can only concatenate {name} (not "{kind}") to {name}')
        return Template(*self, *other)

    def __repr__(self: Any) -> str:
        return f"Template(strings={self.strings!r}, interpolations={self.interpolations!r})"


def template(parts: list[Any]) -> Template:
    return Template(*parts)


def convert(obj: Any, /, conversion: str | None) -> Any:
    if conversion is not None and conversion not in _CONVERSIONS:
        raise ValueError(f"invalid conversion specifier: {conversion}")
    return obj if conversion is None else _CONVERSIONS[conversion](obj)
