"""`__bool__` and `__len__`, which the engine does not call."""

from typing import Any

__all__ = ["held", "hold", "truth"]

_held: list[Any] = [None]


def truth(value: Any) -> bool:
    if not value:
        return False
    if value is True or not hasattr(type(value), "__monty_names__"):
        return True
    if hasattr(value, "__bool__"):
        return bool(value.__bool__())
    return not hasattr(value, "__len__") or bool(value.__len__())


def hold(value: Any) -> bool:
    """Tests an operand of `and` or `or`, which `held` then gives."""
    result = truth(value)
    _held[0] = value
    return result


def held() -> Any:
    return _held[0]
