"""`print` to any file."""

from typing import Any

from patches.sys.streams import stdout

__all__ = ["print_"]


def print_(*values: Any, sep: str | None = " ", end: str | None = "\n", file: Any = None, flush: bool = False) -> None:
    text = (" " if sep is None else sep).join([str(value) for value in values])
    (stdout() if file is None else file).write(text + ("\n" if end is None else end))
