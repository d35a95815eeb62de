"""`csv.Sniffer`: guesses a file's dialect from a sample."""

import csv
import re
from collections import Counter
from typing import Any

__all__ = ["Sniffer"]

_SEPARATOR = r"""[^\w\n"']"""
_QUOTED = r"""(?P<quote>["']).*?(?P=quote)"""
_AROUND_QUOTES = [
    rf"(?P<mark>{_SEPARATOR})(?P<space> ?){_QUOTED}(?P=mark)",
    rf"(?:^|\n){_QUOTED}(?P<mark>{_SEPARATOR})(?P<space> ?)",
    rf"(?P<mark>{_SEPARATOR})(?P<space> ?){_QUOTED}(?:$|\n)",
    rf"(?:^|\n){_QUOTED}(?:$|\n)",
]


def _from_quotes(sample: str, allowed: Any) -> tuple[str, bool, str, bool]:
    """The quote, whether it is doubled, the delimiter ("" if unknown), and whether a space follows that."""
    for pattern in _AROUND_QUOTES:
        found = [match.groupdict() for match in re.finditer("(?sm)" + pattern, sample)]
        if found:
            break
    else:
        return '"', False, "", False
    quote = Counter([groups["quote"] for groups in found]).most_common(1)[0][0]
    marks = [groups["mark"] for groups in found if "mark" in groups and (allowed is None or groups["mark"] in allowed)]
    delimiter, count = Counter(marks).most_common(1)[0] if marks else ("", -1)
    mark = re.escape(delimiter)
    inside = rf"[^{mark}\n]*"
    is_doubled = re.search(rf"(?m)(?:{mark}|^)\W*{quote}{inside}{quote}{inside}{quote}\W*(?:{mark}|$)", sample)
    return quote, is_doubled is not None, delimiter, count == len([1 for groups in found if groups.get("space")])


def _steady_characters(lines: list[str], allowed: Any) -> dict[str, tuple[int, int]]:
    """Those that nearly every line has equally often, with that number and the lead of those lines over the rest."""
    usual = {}
    for char in set("".join(lines)):
        if ord(char) < 127 and (allowed is None or char in allowed):
            times, agreeing = Counter([line.count(char) for line in lines]).most_common(1)[0]
            if times > 0:
                usual[char] = times, 2 * agreeing - len(lines)
    consistency = 1.0
    while consistency >= 0.9:
        if steady := {char: pair for char, pair in usual.items() if pair[1] / len(lines) >= consistency}:
            return steady
        consistency -= 0.01
    return {}


def _column_kind(text: str) -> int:
    """-1 for a number, and otherwise the length."""
    try:
        complex(text)
    except ValueError:
        return len(text)
    return -1


class Sniffer:
    def __init__(self) -> None:
        self.preferred = [",", "\t", ";", " ", ":"]

    def _from_counts(self, sample: str, allowed: Any) -> tuple[str, bool]:
        lines = [line for line in sample.split("\n") if line]
        for end in range(10, len(lines) + 10, 10):
            if steady := _steady_characters(lines[:end], allowed):
                favourites = [char for char in self.preferred if char in steady]
                mark = favourites[0] if favourites else max([(pair, char) for char, pair in steady.items()])[1]
                return mark, lines[0].count(mark) == lines[0].count(mark + " ")
        raise csv.Error("Could not determine delimiter")

    def sniff(self, sample: str, delimiters: Any = None) -> Any:
        quote, is_doubled, mark, has_space = _from_quotes(sample, delimiters)
        if not mark:
            mark, has_space = self._from_counts(sample, delimiters)

        class dialect:
            delimiter = mark
            quotechar = quote
            doublequote = is_doubled
            skipinitialspace = has_space
            escapechar = None
            lineterminator = "\r\n"
            quoting = csv.QUOTE_MINIMAL

        return dialect

    def has_header(self, sample: str) -> bool:
        header, *rows = list(csv.reader(re.findall(r"[^\n]*\n|[^\n]+", sample), self.sniff(sample)))
        rows = [row for row in rows[:21] if len(row) == len(header)]
        votes = 0
        for column, title in enumerate(header):
            kinds = {_column_kind(row[column]) for row in rows}
            if len(kinds) <= 1:
                looks_like_data = _column_kind(title) == -1 if -1 in kinds else len(title) in kinds
                votes += -1 if looks_like_data else 1
        return votes > 0
