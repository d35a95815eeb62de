"""Compiled regular expressions, their matches and their errors. Those from format 1 have no fields."""

from typing import Any

from _interpreter import extends, get_field, native_attribute, native_method, unwrap
from additions.re.compiling import FLAGS, SOURCE, names_of, narrowed
from additions.re.replacing import expanded, parse_template, sub, subn
from additions.re.searching import PATTERN, PLACE, find, find_each, findall, split
from core.encodings import narrow

_FLAG_NAMES = {2: "IGNORECASE", 8: "MULTILINE", 16: "DOTALL", 64: "VERBOSE", 256: "ASCII"}


@extends("re.Pattern")
class Pattern:
    @property
    def pattern(self: Any) -> Any:
        source = get_field(self, SOURCE)
        return native_attribute(self, "pattern") if source is None else source

    @property
    def flags(self: Any) -> Any:
        return native_attribute(self, "flags") if unwrap(self) is self else get_field(self, FLAGS)

    @property
    def groups(self: Any) -> int:
        return len(names_of(self))

    @property
    def groupindex(self: Any) -> dict[str, int]:
        return {name: index + 1 for index, name in enumerate(names_of(self)) if name is not None}

    def match(self: Any, string: Any, pos: int = 0, endpos: int | None = None) -> Any:
        return find("match", self, string, pos, endpos)

    def fullmatch(self: Any, string: Any, pos: int = 0, endpos: int | None = None) -> Any:
        return find("fullmatch", self, string, pos, endpos)

    def search(self: Any, string: Any, pos: int = 0, endpos: int | None = None) -> Any:
        return find("search", self, string, pos, endpos)

    def finditer(self: Any, string: Any, pos: int = 0, endpos: int | None = None) -> Any:
        return iter(find_each(self, string, pos, endpos))

    def findall(self: Any, string: Any, pos: int = 0, endpos: int | None = None) -> Any:
        if not pos and endpos is None:
            return findall(self, string)
        found = [it.groups(string[:0]) or (it.group(),) for it in find_each(self, string, pos, endpos)]
        return [texts[0] if len(texts) == 1 else texts for texts in found]

    def split(self: Any, string: Any, maxsplit: int = 0) -> Any:
        return split(self, string, maxsplit)

    def sub(self: Any, repl: Any, string: Any, count: int = 0) -> Any:
        return sub(self, repl, string, count)

    def subn(self: Any, repl: Any, string: Any, count: int = 0) -> Any:
        return subn(self, repl, string, count)

    def __eq__(self: Any, other: Any) -> Any:
        return (
            (self.pattern, self.flags) == (other.pattern, other.flags) if type(other) is type(self) else NotImplemented
        )

    def __hash__(self: Any) -> int:
        return hash((self.pattern, self.flags))

    def __repr__(self: Any) -> str:
        flags = "|".join([f"re.{name}" for flag, name in _FLAG_NAMES.items() if self.flags & flag])
        return f"re.compile({repr(self.pattern)[:200]}{', ' if flags else ''}{flags})"


def _as_given(found: Any, texts: Any) -> Any:
    place = get_field(found, PLACE)
    return texts if place is None or isinstance(place[0], str) else narrowed(texts)


def _number(found: Any, group: Any) -> Any:
    if not isinstance(group, str):
        return group
    if group not in names_of(found.re):
        raise IndexError("no such group")
    return names_of(found.re).index(group) + 1


@extends("re.Match")
class Match:
    @property
    def re(self: Any) -> Any:
        if unwrap(self) is self:
            raise NotImplementedError("this match was stored without its pattern; search again")
        return get_field(self, PATTERN)

    @property
    def string(self: Any) -> Any:
        return (get_field(self, PLACE) or [native_attribute(self, "string")])[0]

    @property
    def pos(self: Any) -> Any:
        return (get_field(self, PLACE) or [None, 0])[1]

    @property
    def endpos(self: Any) -> Any:
        return (get_field(self, PLACE) or [None, 0, len(self.string)])[2]

    @property
    def regs(self: Any) -> Any:
        return tuple([self.span(number) for number in range(len(self.groups()) + 1)])

    @property
    def lastindex(self: Any) -> int | None:
        """The group that closed last. Of those that end together, that is the outermost."""
        last, last_end, span = None, -1, native_method(self, "span")
        for index, text in enumerate(native_method(self, "groups")()):
            if text is not None:
                first, stop = span(index + 1)
                if stop > last_end or first == stop == last_end:
                    last, last_end = index + 1, stop
        return last

    @property
    def lastgroup(self: Any) -> Any:
        last = self.lastindex
        return last and names_of(self.re)[last - 1]

    def group(self: Any, *groups: Any) -> Any:
        text = (
            unwrap(self)[unwrap(groups[0]) if groups else 0]
            if len(groups) < 2
            else native_method(self, "group")(*groups)
        )
        return text if get_field(self, PLACE) is None else _as_given(self, text)

    def __getitem__(self: Any, group: Any) -> Any:
        text = unwrap(self)[unwrap(group)]
        return text if get_field(self, PLACE) is None else _as_given(self, text)

    def groups(self: Any, default: Any = None) -> Any:
        texts = _as_given(self, native_method(self, "groups")())
        return texts if default is None else tuple([default if text is None else text for text in texts])

    def groupdict(self: Any, default: Any = None) -> Any:
        texts = native_method(self, "groupdict")()
        return {name: default if text is None else _as_given(self, text) for name, text in texts.items()}

    def span(self: Any, group: Any = 0, /) -> Any:
        return native_method(self, "span")(_number(self, group))

    def start(self: Any, group: Any = 0, /) -> Any:
        return native_method(self, "start")(_number(self, group))

    def end(self: Any, group: Any = 0, /) -> Any:
        return native_method(self, "end")(_number(self, group))

    def expand(self: Any, template: Any) -> Any:
        text = expanded(parse_template(template, self.re), self)
        return text if isinstance(template, str) else narrow(text)

    def __repr__(self: Any) -> str:
        return f"<re.Match object; span={self.span()}, match={repr(self.group())[:50]}>"


@extends("re.PatternError")
class PatternError:
    def __init__(self: Any, msg: str, pattern: Any = None, pos: int | None = None) -> None:
        self.msg, self.pattern, self.pos, self.lineno, self.colno = msg, pattern, pos, None, None
        if pattern is not None and pos is not None:
            newline = "\n" if isinstance(pattern, str) else b"\n"
            self.lineno = pattern.count(newline, 0, pos) + 1
            self.colno = pos - pattern.rfind(newline, 0, pos)
            msg += f" at position {pos}" + f" (line {self.lineno}, column {self.colno})" * (newline in pattern)
        self.args = (msg,)
