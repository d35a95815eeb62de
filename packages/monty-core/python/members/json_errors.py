"""Where JSON went wrong."""

from typing import Any

from _interpreter import extends


@extends("json.JSONDecodeError")
class JSONDecodeError:
    def __init__(self: Any, msg: str, doc: str, pos: int) -> None:
        self.msg, self.doc, self.pos = msg, doc, pos
        self.lineno = doc.count("\n", 0, pos) + 1
        self.colno = pos - doc.rfind("\n", 0, pos)
        self.args = (f"{msg}: line {self.lineno} column {self.colno} (char {pos})",)

    def __reduce__(self: Any) -> Any:
        return (type(self), (self.msg, self.doc, self.pos))
