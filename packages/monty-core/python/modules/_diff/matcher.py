"""The longest runs that two sequences share, after Ratcliff and Obershelp."""

from collections import Counter, namedtuple
from collections.abc import Callable, Iterator, Sequence
from typing import Any

__all__ = ["Match", "SequenceMatcher"]

Match = namedtuple("Match", ["a", "b", "size"])


class SequenceMatcher:
    def __init__(
        self,
        isjunk: Callable[[Any], bool] | None = None,
        a: Sequence[Any] = "",
        b: Sequence[Any] = "",
        autojunk: bool = True,
    ) -> None:
        self.isjunk = isjunk
        self.autojunk = autojunk
        self.set_seqs(a, b)

    def set_seqs(self, a: Sequence[Any], b: Sequence[Any]) -> None:
        self.set_seq1(a)
        self.set_seq2(b)

    def set_seq1(self, a: Sequence[Any]) -> None:
        self.a = a
        self._left = list(a)
        self._blocks: list[Match] | None = None

    def set_seq2(self, b: Sequence[Any]) -> None:
        self.b = b
        self._right = list(b)
        self._blocks = None
        places: dict[Any, list[int]] = {}
        for index, item in enumerate(self._right):
            places.setdefault(item, []).append(index)
        self.bjunk = {item for item in places if self.isjunk is not None and self.isjunk(item)}
        most = len(b) // 100 + 1 if self.autojunk and len(b) >= 200 else len(b)
        self.bpopular = {item for item in places if len(places[item]) > most} - self.bjunk
        self.b2j = {item: places[item] for item in places if item not in self.bjunk and item not in self.bpopular}

    def find_longest_match(self, alo: int = 0, ahi: int | None = None, blo: int = 0, bhi: int | None = None) -> Match:
        a, b, places = self._left, self._right, self.b2j
        ahi = len(a) if ahi is None else ahi
        bhi = len(b) if bhi is None else bhi
        i, j, size = alo, blo, 0
        runs: dict[int, int] = {}
        for row in range(alo, ahi):
            runs = {end: runs.get(end - 1, 0) + 1 for end in places.get(a[row], ()) if blo <= end < bhi}
            for end, length in runs.items():
                if length > size:
                    i, j, size = row - length + 1, end - length + 1, length
        # Items too popular to anchor a match may still extend it, and after them junk.
        for junk in (False, True):
            while i > alo and j > blo and a[i - 1] == b[j - 1] and (b[j - 1] in self.bjunk) == junk:
                i, j, size = i - 1, j - 1, size + 1
            while i + size < ahi and j + size < bhi and a[i + size] == b[j + size]:
                if (b[j + size] in self.bjunk) != junk:
                    break
                size += 1
        return Match(i, j, size)

    def get_matching_blocks(self) -> list[Match]:
        if self._blocks is None:
            found = []
            windows = [(0, len(self.a), 0, len(self.b))]
            while windows:
                alo, ahi, blo, bhi = windows.pop()
                if alo < ahi and blo < bhi:
                    i, j, size = self.find_longest_match(alo, ahi, blo, bhi)
                    if size > 0:
                        found.append((i, j, size))
                        windows += [(alo, i, blo, j), (i + size, ahi, j + size, bhi)]
            blocks: list[Match] = []
            for i, j, size in sorted(found):
                touches = len(blocks) > 0 and i - blocks[-1].a == j - blocks[-1].b == blocks[-1].size
                extra = blocks.pop().size if touches else 0
                blocks.append(Match(i - extra, j - extra, size + extra))
            self._blocks = [*blocks, Match(len(self.a), len(self.b), 0)]
        return self._blocks

    def get_opcodes(self) -> list[tuple[str, int, int, int, int]]:
        steps = []
        left = right = 0
        for i, j, size in self.get_matching_blocks():
            if left < i or right < j:
                steps.append(("insert" if left == i else "delete" if right == j else "replace", left, i, right, j))
            left, right = i + size, j + size
            if size > 0:
                steps.append(("equal", i, left, j, right))
        return steps

    def get_grouped_opcodes(self, n: int = 3) -> Iterator[list[tuple[str, int, int, int, int]]]:
        steps = self.get_opcodes()
        groups: list[list[tuple[str, int, int, int, int]]] = [[]]
        for index, step in enumerate(steps):
            tag, i1, i2, j1, j2 = step
            is_first, is_last = index == 0, index == len(steps) - 1
            if tag != "equal" or (i2 - i1 <= 2 * n and not is_first and not is_last):
                groups[-1].append(step)
                continue
            context = min(n, i2 - i1)
            if not is_first:
                groups[-1].append((tag, i1, i1 + context, j1, j1 + context))
            if not is_last:
                groups.append([(tag, i2 - context, i2, j2 - context, j2)])
        return iter([group for group in groups if group])

    def _share(self, matched: int) -> float:
        total = len(self.a) + len(self.b)
        return 2.0 * matched / total if total else 1.0

    def ratio(self) -> float:
        return self._share(sum([block.size for block in self.get_matching_blocks()]))

    def quick_ratio(self) -> float:
        return self._share(sum((Counter(self._left) & Counter(self._right)).values()))

    def real_quick_ratio(self) -> float:
        return self._share(min(len(self.a), len(self.b)))
