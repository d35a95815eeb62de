"""`+=` and its kin, with `__iadd__` and its kin."""

from collections.abc import Callable
from typing import Any

from runtime.base import special

__all__ = ["in_place"]

_SIGNS = {"add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%", "pow": "**", "matmul": "@"}
_SIGNS |= {"and": "&", "or": "|", "xor": "^", "lshift": "<<", "rshift": ">>"}
_native: dict[str, Callable[[Any, Any], Any]] = {}


def in_place(name: str, left: Any, right: Any, plain: Callable[[Any, Any], Any] | None = None) -> Any:
    """`plain` is what the operator without `=` is rewritten to, if anything."""
    hook = special(left, f"__i{name}__")
    if hook is not None and (result := hook(left, right)) is not NotImplemented:
        return result
    if plain is not None and not isinstance(left, (list, set, dict)) and type(left).__name__ != "deque":
        return plain(left, right)
    if name not in _native:
        exec(f"def {name}_(left, right):\n left {_SIGNS[name]}= right\n return left", scope := {})  # type: ignore[var-annotated]
        _native[name] = scope[name + "_"]
    return _native[name](left, right)
