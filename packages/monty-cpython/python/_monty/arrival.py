"""Rebuilds a session that has left Monty. Data is copied. Imports, functions and classes are defined again from their
source, where no call can reach the host. Whatever might come out differently is left behind, and named.
"""

import ast
import collections
import contextlib
import dis
import enum
import functools
import logging
import operator
import random
import sys
import typing
from collections.abc import Iterator
from types import FunctionType
from typing import Any

from . import scripts, state, world
from .graph import Graph, StuckError
from .history import IMPORTS, Binding, History, within_scope
from .scripts import SDK_PREFIX
from .values import decode

PURE_MAKERS = (
    *(collections.namedtuple, functools.partial, operator.attrgetter, operator.itemgetter, logging.getLogger),
    *(typing.NamedTuple, typing.NewType, typing.TypedDict, typing.TypeVar, enum.Enum, enum.IntEnum, enum.StrEnum),
)
"""Calling one of these again gives the same."""
MAX_DEPTH = 20_000


def run(binding: Binding, statement: Any, scope: dict[str, Any]) -> None:
    module = ast.fix_missing_locations(ast.Module([statement], []))
    exec(compile(module, binding.filename, "exec", dont_inherit=True), scope)


def evaluate(binding: Binding, expression: ast.expr) -> Any:
    return eval(compile(ast.Expression(expression), binding.filename, "eval"), scripts.namespace)


def defaults_of(node: ast.AST) -> list[ast.expr]:
    if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)):
        return [each for each in (*node.args.defaults, *node.args.kw_defaults) if each]
    return []


def evaluated_at_once(statement: ast.AST) -> Iterator[ast.AST]:
    """The parts that run when a definition does, which leaves out the bodies of functions."""
    yield statement
    if isinstance(statement, (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)):
        parts = [*defaults_of(statement), *getattr(statement, "decorator_list", ())]
    else:
        parts = list(ast.iter_child_nodes(statement))
    for part in parts:
        yield from evaluated_at_once(part)


def names_read(nodes: Iterator[ast.AST]) -> set[str]:
    return {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}


class Arrival:
    def __init__(self, roots: dict[str, Any], nodes: list[Any], history: History) -> None:
        self.history = history
        self.graph = Graph(nodes, set(history.class_texts))
        self.roots = {name: value for name, value in roots.items() if not self._is_sdks(name, value)}
        self.stuck: dict[str, str] = {}

    def settle(self) -> None:
        everything_imported = {"__builtins__": scripts.builtins}
        for binding in self.history.imports.values():
            with contextlib.suppress(Exception):
                run(binding, binding.statement, everything_imported)
        for name, reference in self.roots.items():
            # From `import *`.
            if name in everything_imported and name not in self.history.candidates and self._is_code(reference):
                self.graph.made[reference[0]] = everything_imported[name]
        chosen = {name: found for name in self.roots if (found := self._definition_of(name))}
        for name, binding in sorted(chosen.items(), key=lambda pair: pair[1].position):
            try:
                self._define(name, binding)
            except Exception as error:
                self.stuck[name] = str(error)[: state.MAX_REASON_CHARS]
        self._adopt_earlier_classes()
        self.graph.refill()
        self._restore_class_attributes()
        for name in self.roots:
            self._restore(name)

    def _is_sdks(self, name: str, reference: Any) -> bool:
        """The runtime defines its own helpers again."""
        node = self.graph.node_of(reference)
        own_name = node.ingredients[0] if node and node.type_name == "function" and node.ingredients else ""
        return name.startswith(SDK_PREFIX) or own_name.startswith(SDK_PREFIX)

    def _is_code(self, reference: Any) -> bool:
        node = self.graph.node_of(reference)
        return node is not None and node.items is None

    def _definition_of(self, name: str) -> Binding | None:
        candidates = self.history.candidates.get(name, [])
        if self.graph.node_of(self.roots[name]) is None or self.history.changed_at.get(name) == float("inf"):
            return None
        imports = [each for each in candidates if isinstance(each.statement, IMPORTS)]
        # As in `try: import a` with `except ImportError: a = None`.
        others = [each for each in candidates if not isinstance(getattr(each.statement, "value", None), ast.Constant)]
        is_one_package = others == imports and all(is_plain_import(each.statement) for each in imports)
        return others[-1] if others and (len(others) == 1 or is_one_package) and others[-1].statement else None

    def _define(self, name: str, binding: Binding) -> None:
        statement, reference = binding.statement, self.roots[name]
        node = self.graph.nodes[reference[0]]
        match statement:
            case ast.Assign(value=value) | ast.AnnAssign(value=value):
                if node.type_name == "defaultdict" and isinstance(value, ast.Call) and value.args:
                    value, reference = value.args[0], node.ingredients[0]
                if (
                    value
                    and self._is_code(reference)
                    and reference[0] not in self.graph.made
                    and self._is_pure(binding, value)
                ):
                    self._prepare(binding, value)
                    self.graph.made[reference[0]] = evaluate(binding, value)
            case ast.AST() if self._is_code(reference):
                self._prepare(binding, statement)
                run(binding, statement, scripts.namespace)
                self._adopt(reference, scripts.namespace[name])

    def _is_pure(self, binding: Binding, value: ast.expr) -> bool:
        """Whether it makes a function, a class or a type, or names one in a module."""
        if isinstance(value, ast.Lambda):
            return True
        if isinstance(value, ast.Call):
            is_named = isinstance(value.func, (ast.Name, ast.Attribute))
            has_inner_call = sum(isinstance(node, ast.Call) for node in within_scope(value)) > 1
            with contextlib.suppress(Exception):
                return is_named and not has_inner_call and evaluate(binding, value.func) in PURE_MAKERS
            return False
        is_inert = not any(isinstance(node, (ast.Call, ast.Await, ast.GeneratorExp)) for node in ast.walk(value))
        nodes = [self.graph.node_of(self.roots[name]) for name in names_read(ast.walk(value)) if name in self.roots]
        return is_inert and all(node and node.type_name in ("module", "type") for node in nodes)

    def _prepare(self, binding: Binding, statement: ast.AST) -> None:
        """Gives the statement the variables that it read, or refuses if it might not get the same as it did."""
        parts = list(evaluated_at_once(statement))
        wanted = list(names_read(iter(parts)) & self.roots.keys())
        for name in wanted:
            if self.history.changed_at.get(name, 0) > binding.position:
                raise StuckError(f"its definition read `{name}`, which has changed since")
            scripts.namespace[name] = value = self.graph.build_so_far(self.roots[name])
            # A decorator reads variables of its own, such as a registry.
            if isinstance(value, FunctionType) and value.__globals__ is scripts.namespace:
                loads = {each.argval for each in dis.get_instructions(value) if each.opname == "LOAD_GLOBAL"}
                wanted += (loads & self.roots.keys()) - set(wanted)
        for default in (each for part in parts for each in defaults_of(part) if not isinstance(each, ast.Name)):
            nodes = [self.graph.node_of(self.roots.get(name)) for name in names_read(ast.walk(default))]
            calls_method = any(
                isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) for node in ast.walk(default)
            )
            if calls_method or any(node and node.type_name not in ("module", "type") for node in nodes):
                raise StuckError(f"its default `{ast.unparse(default)}` might come out differently now")

    def _adopt(self, reference: Any, made: Any) -> None:
        """A class brings its methods and inner classes with it."""
        self.graph.made[reference[0]] = made
        attributes = self.graph.nodes[reference[0]].attributes if isinstance(made, type) else []
        for name, inner in zip(attributes[::2], attributes[1::2], strict=True):
            node = self.graph.node_of(inner)
            if (
                node
                and node.type_name in ("type", "function")
                and name in vars(made)
                and inner[0] not in self.graph.made
            ):
                self._adopt(inner, vars(made)[name])

    def _adopt_earlier_classes(self) -> None:
        """A script that ran twice has left instances of its first class, which is the same as its second."""
        for index, node in enumerate(self.graph.nodes):
            name = node.ingredients[0] if node.type_name == "type" and node.ingredients else ""
            latest: Any = self.roots.get(name)
            if (
                len(self.history.class_texts.get(name, ())) == 1
                and self._is_code(latest)
                and latest[0] in self.graph.made
            ):
                self.graph.made.setdefault(index, self.graph.made[latest[0]])

    def _restore_class_attributes(self) -> None:
        for name, reference in self.roots.items():
            kind = self.graph.made.get(reference[0]) if self._is_code(reference) else None
            if not isinstance(kind, type) or kind.__module__ != "__main__" or issubclass(kind, (enum.Enum, tuple)):
                continue
            attributes = self.graph.nodes[reference[0]].attributes
            for attribute, value in zip(attributes[::2], attributes[1::2], strict=True):
                if hasattr(type(vars(kind).get(attribute)), "__get__") or attribute.startswith("_abc_"):
                    continue
                try:
                    setattr(kind, attribute, self.graph.build(value))
                except StuckError as error:
                    self.stuck[f"{name}.{attribute}"] = str(error)

    def _restore(self, name: str) -> None:
        try:
            scripts.namespace[name] = self.graph.build(self.roots[name])
            self.stuck.pop(name, None)
        except StuckError as error:
            scripts.namespace.pop(name, None)
            self.stuck.setdefault(name, str(error)[: state.MAX_REASON_CHARS])


def is_plain_import(statement: ast.AST | None) -> bool:
    return isinstance(statement, ast.Import) and statement.names[0].asname is None


def arrive(luggage: dict[str, Any] | None) -> None:
    if luggage is None:
        return
    references, nodes, random_state = decode(luggage["graph"])
    roots = dict(zip(luggage["names"], references, strict=True))
    arrival = Arrival(roots, nodes, History(luggage["history"]))
    sys.setrecursionlimit(MAX_DEPTH)
    try:
        arrival.settle()
    finally:
        sys.setrecursionlimit(1000)
    state.note_lost("unmoved-variable", "The session moved to CPython, and these could not come", arrival.stuck)
    # Or the next run would take the seed for a new one, and start its numbers again.
    world.settings.seed = luggage.get("seed")
    random.setstate(random_state)
