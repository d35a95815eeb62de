"""What a match lacks. The engine's does not know its pattern, so a group's number is found from its text."""

import re
from typing import Any

from patches.re.replacing import expanded, parse_template
from runtime.members import attribute, method

__all__ = ["end", "expand", "groups", "lastgroup", "lastindex", "span", "start"]


def _number(found: Any, group: Any) -> Any:
    if not isinstance(group, str):
        return group
    text = found.group(group)
    numbers = [number + 1 for number, other in enumerate(found.groups()) if other == text]
    twins = [name for name, other in found.groupdict().items() if other == text]
    if len(twins) == len(numbers):
        return numbers[twins.index(group)]
    if len({found.span(number) for number in numbers}) > 1:
        raise NotImplementedError(f"the place of group {group!r} cannot be told; give its number instead")
    return numbers[0]


@method(re.Match)
def span(self: Any, group: Any = 0, /) -> Any:
    return self.span(_number(self, group))


@method(re.Match)
def start(self: Any, group: Any = 0, /) -> Any:
    return span(self, group)[0]


@method(re.Match)
def end(self: Any, group: Any = 0, /) -> Any:
    return span(self, group)[1]


@method(re.Match)
def groups(self: Any, default: Any = None) -> tuple[Any, ...]:
    return tuple([default if text is None else text for text in self.groups()])


@method(re.Match)
def expand(self: Any, template: str) -> str:
    return expanded(parse_template(template), self)


@attribute(re.Match)
def lastindex(self: Any) -> int | None:
    """The group that closed last. Of those that end together, that is the outermost."""
    last, last_end = None, -1
    for number in range(1, len(self.groups()) + 1):
        first, stop = self.span(number)
        if stop > last_end or first == stop == last_end >= 0:
            last, last_end = number, stop
    return last


@attribute(re.Match)
def lastgroup(self: Any) -> str | None:
    last = lastindex(self)
    for name, text in self.groupdict().items():
        if text is not None and last is not None and self.span(_number(self, name)) == self.span(last):
            return str(name)
    return None
