"""Wrapping, filling and indenting text."""

import re
from collections.abc import Callable
from typing import Any

__all__ = ["TextWrapper", "dedent", "fill", "indent", "shorten", "wrap"]

_SPACES = "\t\n\v\f\r "
_LETTER = r"[^\d\W]"
_WORD_END = r"""[\w!"'&.,?]"""
_DASH_OR_HYPHEN = re.compile(
    rf"(?<={_WORD_END})(-{{2,}})(?=\w)"
    rf"|(?:(?<={_LETTER}{_LETTER})|(?<={_LETTER}-{_LETTER}))-(?={_LETTER}-?{_LETTER})"
)


def _split_at_hyphens(word: str) -> list[str]:
    """A hyphen stays with the text before it, and a dash ("--") stands alone."""
    cuts = [0]
    for match in _DASH_OR_HYPHEN.finditer(word):
        if match[1]:
            cuts.append(match.start())
        cuts.append(match.end())
    cuts.append(len(word))
    return [word[cuts[i] : cuts[i + 1]] for i in range(len(cuts) - 1)]


class TextWrapper:
    def __init__(
        self,
        width: int = 70,
        initial_indent: str = "",
        subsequent_indent: str = "",
        expand_tabs: bool = True,
        replace_whitespace: bool = True,
        fix_sentence_endings: bool = False,
        break_long_words: bool = True,
        drop_whitespace: bool = True,
        break_on_hyphens: bool = True,
        tabsize: int = 8,
        *,
        max_lines: int | None = None,
        placeholder: str = " [...]",
    ) -> None:
        self.width = width
        self.initial_indent = initial_indent
        self.subsequent_indent = subsequent_indent
        self.expand_tabs = expand_tabs
        self.replace_whitespace = replace_whitespace
        self.fix_sentence_endings = fix_sentence_endings
        self.break_long_words = break_long_words
        self.drop_whitespace = drop_whitespace
        self.break_on_hyphens = break_on_hyphens
        self.tabsize = tabsize
        self.max_lines = max_lines
        self.placeholder = placeholder

    def _pieces(self, text: str) -> list[str]:
        """Words and runs of spaces: a line may end after any of them."""
        if self.expand_tabs:
            text = text.expandtabs(self.tabsize)
        if self.replace_whitespace:
            text = re.sub(f"[{_SPACES}]", " ", text)
        pieces: list[str] = []
        for piece in re.findall(f"[{_SPACES}]+|[^{_SPACES}]+", text):
            if self.break_on_hyphens and "-" in piece:
                pieces += _split_at_hyphens(piece)
            elif self.fix_sentence_endings and piece == " " and pieces:
                pieces.append("  " if re.search("[a-z][.!?][\"']?$", pieces[-1]) else " ")
            else:
                pieces.append(piece)
        return pieces

    def _take_line(self, rest: list[str], room: int) -> list[str]:
        """Moves what fits from the end of `rest`, which is in reverse order."""
        line = []
        left = room
        while rest and len(rest[-1]) <= left:
            left -= len(rest[-1])
            line.append(rest.pop())
        if rest and len(rest[-1]) > room:
            word = rest[-1]
            if self.break_long_words:
                cut = left if room > 0 else 1
                hyphen = word.rfind("-", 0, cut)
                if self.break_on_hyphens and len(word) > cut and hyphen > 0 and word[:hyphen].strip("-"):
                    cut = hyphen + 1
                line.append(word[:cut])
                rest[-1] = word[cut:]
            elif not line:
                line.append(rest.pop())
        if self.drop_whitespace and line and not line[-1].strip():
            line.pop()
        return line

    def _truncated(self, lines: list[str], margin: str, line: list[str]) -> list[str]:
        while line:
            text = margin + "".join(line) + self.placeholder
            if line.pop().strip() and len(text) <= self.width:
                return [*lines, text]
        if lines and len(lines[-1].rstrip() + self.placeholder) <= self.width:
            return [*lines[:-1], lines[-1].rstrip() + self.placeholder]
        return [*lines, margin + self.placeholder.lstrip()]

    def wrap(self, text: str) -> list[str]:
        rest = self._pieces(text)[::-1]
        if self.width <= 0:
            raise ValueError(f"invalid width {self.width!r} (must be > 0)")
        if self.max_lines is not None:
            margin = self.subsequent_indent if self.max_lines > 1 else self.initial_indent
            if len(margin + self.placeholder.lstrip()) > self.width:
                raise ValueError("placeholder too large for max width")
        lines: list[str] = []
        while rest:
            margin = self.subsequent_indent if lines else self.initial_indent
            room = self.width - len(margin)
            if self.drop_whitespace and lines and not rest[-1].strip():
                rest.pop()
            line = self._take_line(rest, room)
            if not line:
                continue
            if self.max_lines is not None and len(lines) + 1 >= self.max_lines:
                finished = not rest or (self.drop_whitespace and len(rest) == 1 and not rest[0].strip())
                if not finished or len("".join(line)) > room:
                    return self._truncated(lines, margin, line)
            lines.append(margin + "".join(line))
        return lines

    def fill(self, text: str) -> str:
        return "\n".join(self.wrap(text))


def wrap(text: str, width: int = 70, **kwargs: Any) -> list[str]:
    return TextWrapper(width, **kwargs).wrap(text)


def fill(text: str, width: int = 70, **kwargs: Any) -> str:
    return TextWrapper(width, **kwargs).fill(text)


def shorten(text: str, width: int, **kwargs: Any) -> str:
    return fill(" ".join(text.split()), width, max_lines=1, **kwargs)


def dedent(text: str) -> str:
    lines = [line if line.strip(" \t") else "" for line in text.split("\n")]
    margins = [line[: len(line) - len(line.lstrip(" \t"))] for line in lines if line]
    shared = min(margins, default="")
    last = max(margins, default="")
    while not last.startswith(shared):
        shared = shared[:-1]
    return "\n".join([line[len(shared) :] for line in lines])


def indent(text: str, prefix: str, predicate: Callable[[str], object] | None = None) -> str:
    wanted = predicate or (lambda line: line.strip())
    return "".join([prefix + line if wanted(line) else line for line in text.splitlines(True)])
