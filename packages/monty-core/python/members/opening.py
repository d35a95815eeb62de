"""`Path.open` with any encoding."""

from pathlib import Path
from typing import Any

from _text.files import open_file

from runtime.members import method

__all__ = ["open_"]


@method(Path)
def open_(self: Path, *args: Any, **kwargs: Any) -> Any:
    return open_file(self, *args, **kwargs)
