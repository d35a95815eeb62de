"""Differences between sequences, and near matches."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from _diff.matcher import Match, SequenceMatcher

__all__ = [
    "Differ",
    "IS_CHARACTER_JUNK",
    "IS_LINE_JUNK",
    "Match",
    "SequenceMatcher",
    "context_diff",
    "get_close_matches",
    "ndiff",
    "restore",
    "unified_diff",
]


def IS_LINE_JUNK(line: str) -> bool:
    return line.strip() in ("", "#")


def IS_CHARACTER_JUNK(ch: str, ws: str = " \t") -> bool:
    return ch in ws


def _score(matcher: SequenceMatcher, candidate: Any, least: float) -> float:
    """The candidate's ratio, or -1 where a cheaper bound shows that it is under `least`."""
    matcher.set_seq1(candidate)
    return matcher.ratio() if matcher.real_quick_ratio() >= least and matcher.quick_ratio() >= least else -1.0


def get_close_matches(word: Any, possibilities: Iterable[Any], n: int = 3, cutoff: float = 0.6) -> list[Any]:
    if n <= 0:
        raise ValueError(f"n must be > 0: {n!r}")
    if not 0 <= cutoff <= 1:
        raise ValueError(f"cutoff must be in [0.0, 1.0]: {cutoff!r}")
    matcher = SequenceMatcher(b=word)
    scored = [(_score(matcher, candidate, cutoff), candidate) for candidate in possibilities]
    return [candidate for _, candidate in sorted([pair for pair in scored if pair[0] >= cutoff], reverse=True)[:n]]


def _marked(mark: str, lines: Sequence[str]) -> list[str]:
    return [f"{mark}{line}" for line in lines]


def _groups(a: Sequence[str], b: Sequence[str], n: int) -> list[list[tuple[str, int, int, int, int]]]:
    for lines in (a, b):
        if len(lines) > 0 and not isinstance(lines[0], str):
            raise TypeError(f"lines to compare must be str, not {type(lines[0]).__name__} ({lines[0]!r})")
    return list(SequenceMatcher(None, a, b).get_grouped_opcodes(n))


def _heading(mark: str, name: str, date: str, end: str) -> str:
    return f"{mark} {name}\t{date}{end}" if date else f"{mark} {name}{end}"


def _unified_span(start: int, stop: int) -> str:
    return str(stop) if stop - start == 1 else f"{min(start + 1, stop)},{stop - start}"


def unified_diff(
    a: Sequence[str],
    b: Sequence[str],
    fromfile: str = "",
    tofile: str = "",
    fromfiledate: str = "",
    tofiledate: str = "",
    n: int = 3,
    lineterm: str = "\n",
) -> Iterator[str]:
    out = []
    for group in _groups(a, b, n):
        old, new = _unified_span(group[0][1], group[-1][2]), _unified_span(group[0][3], group[-1][4])
        out.append(f"@@ -{old} +{new} @@{lineterm}")
        for tag, i1, i2, j1, j2 in group:
            out += _marked(" ", a[i1:i2]) if tag == "equal" else _marked("-", a[i1:i2]) + _marked("+", b[j1:j2])
    headings = [_heading("---", fromfile, fromfiledate, lineterm), _heading("+++", tofile, tofiledate, lineterm)]
    return iter(headings + out if out else [])


def context_diff(
    a: Sequence[str],
    b: Sequence[str],
    fromfile: str = "",
    tofile: str = "",
    fromfiledate: str = "",
    tofiledate: str = "",
    n: int = 3,
    lineterm: str = "\n",
) -> Iterator[str]:
    marks = {"equal": "  ", "replace": "! ", "delete": "- ", "insert": "+ "}
    out = []
    for group in _groups(a, b, n):
        out.append("*" * 15 + lineterm)
        old = [(tag, i1, i2) for tag, i1, i2, _, _ in group]
        new = [(tag, j1, j2) for tag, _, _, j1, j2 in group]
        for lines, steps, rule in ((a, old, "***"), (b, new, "---")):
            start, stop = steps[0][1], steps[-1][2]
            span = f"{start + 1},{stop}" if stop - start > 1 else stop
            out.append(f"{rule} {span} {rule}{rule[0]}{lineterm}")
            if any(tag != "equal" and low < high for tag, low, high in steps):
                out += [marks[tag] + line for tag, low, high in steps for line in lines[low:high]]
    headings = [_heading("***", fromfile, fromfiledate, lineterm), _heading("---", tofile, tofiledate, lineterm)]
    return iter(headings + out if out else [])


def _swapped(old: Sequence[str], new: Sequence[str]) -> list[str]:
    removed, added = _marked("- ", old), _marked("+ ", new)
    return added + removed if len(new) < len(old) else removed + added


def _with_guide(mark: str, line: str, guide: str) -> list[str]:
    guide = "".join([char if sign == " " and char.isspace() else sign for char, sign in zip(line, guide)]).rstrip()
    return [mark + line, f"? {guide}\n"] if guide else [mark + line]


class Differ:
    def __init__(
        self, linejunk: Callable[[str], bool] | None = None, charjunk: Callable[[str], bool] | None = None
    ) -> None:
        self.linejunk = linejunk
        self.charjunk = charjunk

    def _edited(self, old: str, new: str) -> list[str]:
        if old == new:
            return ["  " + old]
        signs = {"equal": " ", "replace": "^", "delete": "-", "insert": "+"}
        steps = SequenceMatcher(self.charjunk, old, new).get_opcodes()
        above = "".join([signs[tag] * (i2 - i1) for tag, i1, i2, _, _ in steps])
        below = "".join([signs[tag] * (j2 - j1) for tag, _, _, j1, j2 in steps])
        return _with_guide("- ", old, above) + _with_guide("+ ", new, below)

    def _replaced(self, old: Sequence[str], new: Sequence[str]) -> list[str]:
        """Pairs the two most similar lines, or else the first equal two, and then those before and after them."""
        best, similar, equal = 0.74, None, None
        for j, line in enumerate(new):
            matcher = SequenceMatcher(self.charjunk, b=line)
            for i, candidate in enumerate(old):
                if candidate == line:
                    equal = equal or (i, j)
                elif (score := _score(matcher, candidate, best)) > best:
                    best, similar = score, (i, j)
        pair = similar if best >= 0.75 else equal
        if pair is None:
            return _swapped(old, new)
        i, j = pair
        before, after = self._replaced(old[:i], new[:j]), self._replaced(old[i + 1 :], new[j + 1 :])
        return before + self._edited(old[i], new[j]) + after

    def compare(self, a: Sequence[str], b: Sequence[str]) -> Iterator[str]:
        out = []
        for tag, i1, i2, j1, j2 in SequenceMatcher(self.linejunk, a, b).get_opcodes():
            out += _marked("  ", a[i1:i2]) if tag == "equal" else self._replaced(a[i1:i2], b[j1:j2])
        return iter(out)


def ndiff(
    a: Sequence[str],
    b: Sequence[str],
    linejunk: Callable[[str], bool] | None = None,
    charjunk: Callable[[str], bool] | None = IS_CHARACTER_JUNK,
) -> Iterator[str]:
    return Differ(linejunk, charjunk).compare(a, b)


def restore(delta: Iterable[str], which: int) -> Iterator[str]:
    if which not in (1, 2):
        raise ValueError(f"unknown delta choice (must be 1 or 2): {which!r}")
    return iter([line[2:] for line in delta if line[:2] in ("  ", "- " if which == 1 else "+ ")])
