"""`del` of an item or a slice."""

from collections import deque
from typing import Any

__all__ = ["delete_item"]


def delete_item(owner: Any, key: Any) -> None:
    if isinstance(owner, dict):
        if type(owner).__name__ != "Counter" or key in owner:
            owner.pop(key)
    elif isinstance(owner, list) and isinstance(key, slice):
        doomed = range(len(owner))[key]
        if key.step is None:
            owner[key] = []
        else:
            owner[:] = [item for index, item in enumerate(owner) if index not in doomed]
    elif isinstance(owner, list):
        # Assigning raises the same errors as deleting.
        owner[key] = None
        owner.pop(key)
    elif isinstance(owner, deque):
        owner[key] = None
        index = key % len(owner)
        owner.rotate(-index)
        owner.popleft()
        owner.rotate(index)
    elif hasattr(owner, "__delitem__"):
        owner.__delitem__(key)
    else:
        raise TypeError(f"'{type(owner).__name__}' object doesn't support item deletion")
