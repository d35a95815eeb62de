"""Writing CSV to one of our files, which passes the rows on once the engine's writer has returned."""

# when: files

import csv
from typing import Any

from _text.buffers import Buffer
from _text.files import HELD

from runtime.members import method

__all__ = ["writeheader", "writerow", "writerows"]

_WRITERS: tuple[Any, Any] = (type(csv.writer(Buffer("", ""))), type(csv.DictWriter(Buffer("", ""), [])))


def _holding(write: Any) -> Any:
    HELD.append({})
    try:
        return write()
    finally:
        for file in HELD.pop():
            file.flush()


@method(*_WRITERS)
def writerow(self: Any, row: Any) -> Any:
    return _holding(lambda: self.writerow(row))


@method(*_WRITERS)
def writerows(self: Any, rows: Any) -> Any:
    return _holding(lambda: self.writerows(rows))


@method(_WRITERS[1])
def writeheader(self: Any) -> Any:
    return _holding(lambda: self.writeheader())
