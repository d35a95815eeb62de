"""Finds, in the scripts that a session ran on Monty, the statement that gave each name its value."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from . import scripts

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
SCOPES = (*DEFINITIONS, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@dataclass
class Binding:
    position: int
    statement: ast.AST | None
    """None for an input, or for a statement that is no definition and no plain assignment."""
    filename: str
    text: str


def within_scope(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    for child in () if isinstance(node, SCOPES) else ast.iter_child_nodes(node):
        yield from within_scope(child)


def plain_target(node: ast.AST) -> ast.Name | None:
    match node:
        case ast.Assign([ast.Name() as target]) | ast.AnnAssign(ast.Name() as target, _, ast.expr()):
            return target
    return None


def bound_by(top: ast.stmt) -> Iterator[tuple[str, ast.AST | None]]:
    targets = set()
    for node in within_scope(top):
        if isinstance(node, DEFINITIONS):
            yield node.name, node
        elif isinstance(node, ast.TypeAlias):
            targets.add(node.name)
            yield node.name.id, node
        elif isinstance(node, IMPORTS):
            for alias in node.names:
                single = (
                    ast.Import([alias]) if isinstance(node, ast.Import) else ast.ImportFrom(node.module, [alias], 0)
                )
                yield alias.asname or alias.name.partition(".")[0], ast.copy_location(single, node)
        elif target := plain_target(node):
            targets.add(target)
            yield target.id, node
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and node not in targets:
            yield node.id, None


class History:
    def __init__(self, entries: list[dict[str, Any]]) -> None:
        self.candidates: dict[str, list[Binding]] = defaultdict(list)
        """For each name, the last binding that surely ran, and those since that may have."""
        self.changed_at: dict[str, float] = {}
        """The position from which each name has had its present value."""
        self.imports: dict[str, Binding] = {}
        self.class_texts: dict[str, set[str]] = defaultdict(set)
        self._position = 0
        for entry in entries:
            self._read(entry["name"], entry["source"], entry["inputs"], entry.get("failedAt"))

    def _read(self, name: str, source: str, inputs: list[str], failed_at: int | None) -> None:
        try:
            tree = ast.parse(source)
        except (SyntaxError, ValueError, RecursionError):
            return
        filename = scripts.register(name, source)
        for each in inputs:
            self._bind(each, None, filename, is_sure=True)
        for top in tree.body:
            first = min(part.lineno for part in (top, *getattr(top, "decorator_list", ())))
            if failed_at is not None and first > failed_at:
                break
            has_ended = failed_at is None or (top.end_lineno or 0) < failed_at
            is_simple = isinstance(top, (*DEFINITIONS, *IMPORTS, ast.Assign, ast.AnnAssign))
            if is_simple and not has_ended and not isinstance(top, IMPORTS):
                break
            for bound, statement in bound_by(top):
                self._bind(bound, statement, filename, is_sure=is_simple and has_ended)
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef):
                self.class_texts[node.name].add(ast.dump(node))
            elif isinstance(node, ast.Global):
                self.changed_at.update(dict.fromkeys(node.names, float("inf")))

    def _bind(self, name: str, statement: ast.AST | None, filename: str, *, is_sure: bool) -> None:
        self._position += 1
        is_definition = isinstance(statement, (*DEFINITIONS, *IMPORTS))
        binding = Binding(
            self._position, statement, filename, ast.dump(statement) if statement and is_definition else ""
        )
        if isinstance(statement, IMPORTS):
            self.imports[binding.text] = binding
        before = self.candidates[name]
        others = [each for each in before if not (is_definition and each.text == binding.text)]
        if others or not before:
            self.changed_at[name] = max(self.changed_at.get(name, 0), self._position)
        self.candidates[name] = [binding] if is_sure else [*others, binding]
