"""What the engine's files lack."""

from collections.abc import Iterable
from typing import Any

from runtime.attributes import FALLBACKS
from runtime.base import MISSING

__all__ = ["writelines"]


def writelines(file: Any, lines: Iterable[Any]) -> None:
    items = list(lines)
    if items:
        file.write(items[0][:0].join(items))


def _of_file(owner: Any, name: str) -> Any:
    # Their classes have no name in the engine to register a method under.
    is_wanted = name == "writelines" and type(owner).__name__ in ("TextIOWrapper", "BufferedWriter")
    return (lambda lines: writelines(owner, lines)) if is_wanted else MISSING


FALLBACKS.append(_of_file)
