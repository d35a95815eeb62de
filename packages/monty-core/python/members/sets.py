"""What sets lack, and their methods over several others."""

from typing import Any

from runtime.members import method

__all__ = [
    "difference",
    "difference_update",
    "intersection",
    "intersection_update",
    "symmetric_difference_update",
    "union",
    "update",
]


@method(set, frozenset)
def union(self: Any, *others: Any) -> Any:
    return self.union([item for other in others for item in other])


@method(set, frozenset)
def difference(self: Any, *others: Any) -> Any:
    return self.difference([item for other in others for item in other])


@method(set, frozenset)
def intersection(self: Any, *others: Any) -> Any:
    result = self.copy()
    for other in others:
        result = result.intersection(other)
    return result


@method(set)
def update(self: Any, *others: Any) -> None:
    for other in others:
        self.update(other)


@method(set)
def difference_update(self: Any, *others: Any) -> None:
    for item in [item for other in others for item in other]:
        self.discard(item)


@method(set)
def intersection_update(self: Any, *others: Any) -> None:
    difference_update(self, self.difference(intersection(self, *others)))


@method(set)
def symmetric_difference_update(self: Any, other: Any) -> None:
    others = set(other)
    added = others.difference(self)
    difference_update(self, others)
    self.update(added)
