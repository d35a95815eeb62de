"""Escaping text for XML."""

__all__ = ["escape", "unescape"]


def _replaced(data: str, replacements: dict[str, str] | None) -> str:
    for old, new in (replacements or {}).items():
        data = data.replace(old, new)
    return data


def escape(data: str, entities: dict[str, str] | None = None) -> str:
    return _replaced(_replaced(data, {"&": "&amp;", ">": "&gt;", "<": "&lt;"}), entities)


def unescape(data: str, entities: dict[str, str] | None = None) -> str:
    return _replaced(_replaced(data, {"&lt;": "<", "&gt;": ">"}), entities).replace("&amp;", "&")
