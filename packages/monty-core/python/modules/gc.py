"""The interpreter frees memory by itself, and a script can neither hurry nor stop that."""

_is_enabled = True


def collect(generation: int = 2) -> int:
    return 0


def isenabled() -> bool:
    return _is_enabled


def enable() -> None:
    global _is_enabled
    _is_enabled = True


def disable() -> None:
    global _is_enabled
    _is_enabled = False
