"""A feed's last value, kept until the session has seen whether its text is needed. See `result_text.rs`."""

from typing import Any

__all__ = ["keep_result", "release_result"]

_kept: list[Any] = []


def keep_result(value: Any) -> Any:
    _kept.clear()
    _kept.append(value)
    return value


def release_result(max_chars: int) -> str | None:
    value = _kept.pop()
    try:
        return repr(value)[:max_chars] if max_chars else None
    except BaseException:
        return None
