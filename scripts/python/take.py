"""Makes library files of those that `cpython.toml` lists. It runs in Pyodide, and reads that Python's own library."""

import ast
import json
import sys
import tomllib
import zipfile
from pathlib import PurePosixPath
from typing import Any

from code_pages import code_pages
from trimming import Flattener, Trimmer, bound_names, defer, drop, used_names
from unicode_tables import unicode_tables


def _replaced(text: str, changes: dict[str, Any]) -> str:
    for old, new in changes.get("replace", []):
        if old not in text:
            raise LookupError(f"there is no {old!r} to replace")
        text = text.replace(old, new)
    return text + changes.get("then", "") + "\n"  # type: ignore[no-any-return]


def _source_of(node: ast.AST) -> str:
    """As ASCII, since one wider character makes all of the library slower for JavaScript to load."""
    return ast.unparse(node).encode("ascii", "backslashreplace").decode()


def _whole(tree: ast.Module, changes: dict[str, Any]) -> str:
    for name in changes.get("drop", "").split():
        drop(tree, name)
    for name in changes.get("defer", "").split():
        defer(tree, name)
    return _replaced(_source_of(tree) + "\n", changes)


def _part(trees: list[ast.Module], wanted: dict[str, Any]) -> str:
    """The named definitions, and whatever they refer to. Each comes after what it needs, as in CPython's files."""
    flatten = Flattener(set(wanted.get("flatten", "").split()), wanted.get("rename", {}))
    definitions: dict[str, ast.stmt] = {}
    for statement in [
        it for tree in [ast.parse(wanted.get("first", "")), *map(flatten.visit, trees)] for it in tree.body
    ]:
        for name in bound_names(statement):
            definitions.setdefault(name, statement)
    names = wanted["names"].split()
    reached = [*names, *wanted.get("rename", {}).values()]
    for name in reached:
        reached += sorted(used_names(definitions[name]) & definitions.keys() - set(reached))
    kept = dict.fromkeys(statement for name, statement in definitions.items() if name in reached)
    return _replaced("\n".join([f"__all__ = {json.dumps(names)}", *map(_source_of, kept), ""]), wanted)


def take(list_text: str) -> str:
    """Gives JSON: the text of each file, by its path."""
    listed: dict[str, Any] = tomllib.loads(list_text)
    library = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
    trimmer = Trimmer(set(listed["absent"].split()), listed["renamed"])

    def read(path: str) -> ast.Module:
        return ast.fix_missing_locations(trimmer.visit(ast.parse(library.read(path))))  # type: ignore[no-any-return]

    files = code_pages(listed["code_pages"]) | unicode_tables()
    for pattern in listed["files"].split():
        paths = [path for path in library.namelist() if PurePosixPath(path).full_match(pattern)]
        if not paths:
            raise FileNotFoundError(pattern)
        for path in paths:
            files[f"modules/{path}"] = _whole(read(path), listed["changes"].get(path, {}))
    for path, wanted in listed["parts"].items():
        files[path] = _part([read(source) for source in wanted["files"].split()], wanted)
    return json.dumps(files)
