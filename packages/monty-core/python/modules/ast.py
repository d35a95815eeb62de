"""`literal_eval` alone: the sandbox has no syntax trees."""

import re
from typing import Any

__all__ = ["literal_eval"]

_STRING = "|".join([rf"{q * 3}(?:[^\\]|\\.)*?{q * 3}|{q}(?:[^\\{q}\n]|\\.)*{q}" for q in "'\""])
_TOKEN = (
    rf"(?si)#[^\n]*|(?:rb?|br?|u)?(?:{_STRING})|0[xob]\w+|(?:\d[\d_]*\.?|\.\d)[\d_]*(?:e[+-]?\d+)?j?|set\(\)|\w+|\S"
)


def _shape(token: str) -> str:
    """One letter for a value ("n" a number, "j" an imaginary one, "v" any other), "?" for code, or the punctuation."""
    if token in ("True", "False", "None", "set()") or (len(token) > 1 and token[-1] in "'\""):
        return "v"
    if re.match(r"\.?\d", token):
        return "j" if token[-1] in "jJ" else "n"
    return token if token in "()[]{},:+-" else "?"


def literal_eval(node_or_string: str) -> Any:
    if not isinstance(node_or_string, str):
        raise ValueError(f"malformed node or string: {node_or_string!r}")
    source = node_or_string.lstrip(" \t")
    shape = "".join([_shape(token) for token in re.findall(_TOKEN, source) if token[0] != "#"])
    # Left to refuse: names and operators, calls and subscripts, and any sign but a number's own or a complex sum's.
    if re.search(r"\?|[vnj)\]}][(\[+-]|[+-][^nj]", re.sub("n[+-]j", "n", shape)):
        # Compiling it as a function that is never called tells bad syntax from code that is not a literal.
        try:
            eval(f"lambda: [{source}\n]" if _is_balanced(shape) else "(")
        except SyntaxError:
            raise SyntaxError("invalid syntax (<unknown>, line 1)") from None
        raise ValueError(f"malformed node or string on line 1: {source[:60]!r} is not a literal")
    return eval(source, {})


def _is_balanced(shape: str) -> bool:
    depth = 0
    for char in shape:
        depth += (char in "([{") - (char in ")]}")
        if depth < 0:
            return False
    return depth == 0
