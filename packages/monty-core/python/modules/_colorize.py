"""What CPython's modules ask about colour. Output here is never a terminal."""

from typing import Any


class _NoColours:
    def __getattr__(self, name: str) -> Any:
        return self if name in ("argparse", "unittest") else ""


def can_colorize(*, file: Any = None) -> bool:
    return False


def decolor(text: str) -> str:
    return text


def get_theme(**options: Any) -> Any:
    return _NoColours()
