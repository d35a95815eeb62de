"""Topological order of a graph of dependencies."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Any

__all__ = ["CycleError", "TopologicalSorter"]


class CycleError(ValueError):
    pass


class TopologicalSorter:
    def __init__(self, graph: Mapping[Any, Iterable[Any]] | None = None) -> None:
        self._followers: dict[Hashable, list[Hashable]] = {}
        self._blockers: dict[Hashable, int] = {}
        self._ready: list[Hashable] = []
        self._handed_out: set[Hashable] = set()
        self._finished: set[Hashable] = set()
        self._prepared = False
        if graph is not None:
            for node, predecessors in graph.items():
                self.add(node, *predecessors)

    def add(self, node: Hashable, *predecessors: Hashable) -> None:
        if self._prepared:
            raise ValueError("Nodes cannot be added after a call to prepare()")
        for known in (node, *predecessors):
            self._followers.setdefault(known, [])
            self._blockers.setdefault(known, 0)
        self._blockers[node] += len(predecessors)
        for predecessor in predecessors:
            self._followers[predecessor].append(node)

    def _refuse_cycles(self) -> None:
        cleared: set[Hashable] = set()
        path: dict[Hashable, None] = {}
        branches: list[Iterator[Hashable]] = [iter(self._followers)]
        while branches:
            for node in branches[-1]:
                if node in path:
                    walked = list(path)
                    raise CycleError("nodes are in a cycle", [*walked[walked.index(node) :], node])
                if node not in cleared:
                    path[node] = None
                    branches.append(iter(self._followers[node]))
                    break
            else:
                branches.pop()
                if path:
                    cleared.add(path.popitem()[0])

    def prepare(self) -> None:
        if self._prepared:
            raise ValueError("cannot prepare() more than once")
        self._prepared = True
        self._ready = [node for node, count in self._blockers.items() if count == 0]
        self._refuse_cycles()

    def _require_prepared(self) -> None:
        if not self._prepared:
            raise ValueError("prepare() must be called first")

    def get_ready(self) -> tuple[Any, ...]:
        self._require_prepared()
        ready = tuple(self._ready)
        self._handed_out.update(ready)
        self._ready = []
        return ready

    def is_active(self) -> bool:
        self._require_prepared()
        return len(self._ready) > 0 or len(self._finished) < len(self._handed_out)

    __bool__ = is_active

    def done(self, *nodes: Hashable) -> None:
        self._require_prepared()
        for node in nodes:
            if node not in self._blockers:
                raise ValueError(f"node {node!r} was not added using add()")
            if node not in self._handed_out:
                raise ValueError(f"node {node!r} was not passed out (still not ready)")
            if node in self._finished:
                raise ValueError(f"node {node!r} was already marked done")
            self._finished.add(node)
            for follower in self._followers[node]:
                self._blockers[follower] -= 1
                if self._blockers[follower] == 0:
                    self._ready.append(follower)

    def static_order(self) -> Iterator[Any]:
        self.prepare()
        while self.is_active():
            ready = self.get_ready()
            yield from ready
            self.done(*ready)
