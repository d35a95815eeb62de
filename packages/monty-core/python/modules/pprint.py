"""Printing nested data over several lines."""

# compat: classes order redirect

import dataclasses
import re
from typing import Any

__all__ = ["PrettyPrinter", "pformat", "pp", "pprint"]


def _sort_key(value: Any) -> tuple[str, Any]:
    if isinstance(value, (int, float)):
        return "int", value
    return type(value).__name__, 0 if value is None else value


def _ordered(values: Any) -> list[Any]:
    try:
        return sorted(values)
    except TypeError:
        pass
    try:
        return sorted(values, key=_sort_key)
    except TypeError:
        # CPython orders these by their addresses, which mostly follow the order they were made in.
        return sorted(values, key=lambda value: type(value).__name__)


def _plain(value: Any) -> Any:
    """A subclass of `dict` or `list` is laid out as one, unless it has a repr of its own."""
    if type(value) in (dict, list) or not isinstance(value, (dict, list)):
        return value
    plain = dict(value.items()) if isinstance(value, dict) else list(value)
    return plain if repr(value) == repr(plain) else value


def _pack(pieces: list[Any], room: int, last_room: int) -> list[Any]:
    """Joins pieces of a string into runs whose reprs fit."""
    runs = pieces[:1]
    for count, piece in enumerate(pieces[1:], 2):
        if len(repr(runs[-1] + piece)) > (last_room if count == len(pieces) else room):
            runs.append(piece)
        else:
            runs[-1] += piece
    return runs


class PrettyPrinter:
    def __init__(
        self,
        indent: int = 1,
        width: int = 80,
        depth: int | None = None,
        stream: Any = None,
        *,
        compact: bool = False,
        sort_dicts: bool = True,
        underscore_numbers: bool = False,
    ) -> None:
        if indent < 0:
            raise ValueError("indent must be >= 0")
        if depth is not None and depth <= 0:
            raise ValueError("depth must be > 0")
        if width == 0:
            raise ValueError("width must be != 0")
        self._indent = indent
        self._width = width
        self._depth = depth
        self._stream = stream
        self._compact = compact
        self._sort_dicts = sort_dicts
        self._underscore_numbers = underscore_numbers

    def pprint(self, object: Any) -> None:
        print(self.pformat(object), file=self._stream)

    def pformat(self, object: Any) -> str:
        return self._laid_out(object, 0, 0, [])

    def _keys(self, mapping: Any) -> list[Any]:
        return _ordered(mapping) if self._sort_dicts else list(mapping)

    def _flat(self, value: Any, parents: list[int]) -> str:
        value = _plain(value)
        kind = type(value)
        if kind is int and self._underscore_numbers:
            return f"{value:_d}"
        if kind not in (dict, list, tuple) or len(value) == 0:
            return repr(value)
        if self._depth is not None and len(parents) >= self._depth:
            inside = "..."
        elif id(value) in parents:
            return f"<Recursion on {kind.__name__} with id={id(value)}>"
        elif kind is dict:
            path = [*parents, id(value)]
            inside = ", ".join([f"{self._flat(k, path)}: {self._flat(value[k], path)}" for k in self._keys(value)])
        else:
            path = [*parents, id(value)]
            inside = ", ".join([self._flat(item, path) for item in value])
        if kind is tuple:
            return f"({inside},)" if len(value) == 1 else f"({inside})"
        return f"{{{inside}}}" if kind is dict else f"[{inside}]"

    def _laid_out(self, value: Any, column: int, trailing: int, parents: list[int]) -> str:
        """The text of a value that starts at `column` and has `trailing` characters after it."""
        value = _plain(value)
        flat = self._flat(value, parents)
        if len(flat) <= self._width - column - trailing or id(value) in parents:
            return flat
        path = [*parents, id(value)]
        kind = type(value)
        name = kind.__name__.rpartition(".")[2]
        inner = column + len(name) + 1
        if kind is str or kind is bytes:
            return self._string(value, column, trailing, len(parents) == 0)
        if dataclasses.is_dataclass(value) and not isinstance(value, type):
            fields = [field.name for field in dataclasses.fields(value) if field.repr]
            if flat != f"{name}({', '.join([f'{field}={getattr(value, field)!r}' for field in fields])})":
                return flat
            pairs = [(f"{field}=", getattr(value, field)) for field in fields]
            return f"{name}({self._labelled(pairs, inner, trailing, path)})"
        if name == "SimpleNamespace":
            pairs = [(f"{field}=", item) for field, item in vars(value).items()]
            return f"namespace({self._labelled(pairs, column + 10, trailing, path)})"
        if name in ("ChainMap", "UserDict", "UserList"):
            raise NotImplementedError(f"pprint cannot lay out a {name}; convert it to a dict or a list first")
        if name not in "dict list tuple set frozenset defaultdict Counter OrderedDict deque".split():
            return flat
        if len(list(value)) == 0 and kind not in (dict, list, tuple):
            return flat
        if name == "dict":
            return self._mapping(value, self._keys(value), column, trailing, path)
        if name == "Counter":
            keys = [key for key, _ in value.most_common()]
            return f"Counter({self._mapping(value, keys, inner, trailing + 1, path)})"
        if name == "defaultdict":
            mapping = self._mapping(value, self._keys(value), inner, trailing + 1, path)
            return f"defaultdict({value.default_factory!r},\n{' ' * inner}{mapping})"
        if name == "OrderedDict":
            return f"OrderedDict({self._laid_out(list(value.items()), inner, trailing + 1, path)})"
        if name == "deque":
            if value.maxlen is None:
                return f"deque([{self._items(value, inner, trailing + 2, path)}])"
            return f"deque([{self._items(value, inner, 2, path)}],\n{' ' * inner}maxlen={value.maxlen})"
        if name == "frozenset":
            return f"frozenset({{{self._items(_ordered(value), inner, trailing + 2, path)}}})"
        opening, closing = {"list": ("[", "]"), "set": ("{", "}")}.get(name, ("(", ",)" if len(value) == 1 else ")"))
        items = _ordered(value) if kind is set else value
        return opening + self._items(items, column, trailing + len(closing), path) + closing

    def _labelled(self, pairs: list[tuple[str, Any]], column: int, trailing: int, path: list[int]) -> str:
        lines = [
            label + self._laid_out(item, column + len(label), trailing if count == len(pairs) else 1, path)
            for count, (label, item) in enumerate(pairs, 1)
        ]
        return (",\n" + " " * column).join(lines)

    def _mapping(self, value: Any, keys: list[Any], column: int, trailing: int, path: list[int]) -> str:
        pairs = [(self._flat(key, path) + ": ", value[key]) for key in keys]
        return "{" + " " * (self._indent - 1) + self._labelled(pairs, column + self._indent, trailing + 1, path) + "}"

    def _items(self, items: Any, column: int, trailing: int, path: list[int]) -> str:
        column += self._indent
        lines: list[str] = []
        can_join = False
        for count, item in enumerate(items, 1):
            is_last = count == len(items)
            room = self._width - column - 1 - (trailing if is_last else 0)
            flat = self._flat(item, path) if self._compact else ""
            if can_join and len(lines[-1]) + 2 + len(flat) <= room:
                lines[-1] += ", " + flat
                continue
            can_join = self._compact and len(flat) <= room
            lines.append(flat if can_join else self._laid_out(item, column, trailing if is_last else 1, path))
        return " " * (self._indent - 1) + (",\n" + " " * column).join(lines)

    def _string(self, value: Any, column: int, trailing: int, is_top: bool) -> str:
        if is_top:
            column, trailing = column + 1, trailing + 1
        room = self._width - column
        if isinstance(value, bytes):
            words = [value[start : start + 4] for start in range(0, len(value), 4)]
            runs = _pack(words, room, room - trailing if len(value) % 4 else room)
        else:
            runs = []
            lines = value.splitlines(True)
            for count, line in enumerate(lines, 1):
                words = re.findall(r"\S+\s*|\s+", line)
                runs += _pack(words, room, room - trailing if count == len(lines) else room)
        if len(runs) < 2 and (isinstance(value, str) or len(value) <= 4):
            return repr(value)
        text = ("\n" + " " * column).join([repr(run) for run in runs])
        return f"({text})" if is_top else text


def pformat(object: Any, indent: int = 1, width: int = 80, depth: int | None = None, **options: Any) -> str:
    return PrettyPrinter(indent, width, depth, **options).pformat(object)


def pprint(
    object: Any, stream: Any = None, indent: int = 1, width: int = 80, depth: int | None = None, **options: Any
) -> None:
    PrettyPrinter(indent, width, depth, stream, **options).pprint(object)


def pp(object: Any, *args: Any, sort_dicts: bool = False, **options: Any) -> None:
    pprint(object, *args, sort_dicts=sort_dicts, **options)
