"""Makes library files of those that `cpython.toml` lists. It runs in Pyodide, and reads that Python's own library."""

import ast
import json
import sys
import tomllib
import zipfile
from pathlib import PurePosixPath
from typing import Any

from code_pages import code_pages
from trimming import Trimmer, bound_names, defer, drop, used_names


def _whole(tree: ast.Module, changes: dict[str, str]) -> str:
    for name in changes.get("drop", "").split():
        drop(tree, name)
    for name in changes.get("defer", "").split():
        defer(tree, name)
    tree.body += ast.parse(changes.get("then", "")).body
    return ast.unparse(tree) + "\n"


def _addition(tree: ast.Module, module: str, wanted: dict[str, str]) -> str:
    definitions: dict[str, ast.stmt] = {}
    for statement in tree.body:
        for name in bound_names(statement):
            definitions.setdefault(name, statement)
    for name in wanted.get("native", "").split():
        definitions[name] = ast.parse(f"from {module} import {name}").body[0]
    names = wanted["names"].split()
    reached = list(names)
    for name in reached:
        reached += sorted(used_names(definitions[name]) & definitions.keys() - set(reached))
    parts = [f"__all__ = {json.dumps(names)}", *(ast.unparse(definitions[name]) for name in reached)]
    return "\n".join(parts) + "\n"


def take(list_text: str) -> str:
    """Gives JSON: the text of each file, by its path."""
    listed: dict[str, Any] = tomllib.loads(list_text)
    library = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
    trimmer = Trimmer(set(listed["absent"].split()), listed["renamed"])

    def read(path: str) -> ast.Module:
        return ast.fix_missing_locations(trimmer.visit(ast.parse(library.read(path))))  # type: ignore[no-any-return]

    files = code_pages(listed["code_pages"])
    for pattern in listed["files"].split():
        paths = [path for path in library.namelist() if PurePosixPath(path).full_match(pattern)]
        if not paths:
            raise FileNotFoundError(pattern)
        for path in paths:
            files[f"modules/{path}"] = _whole(read(path), listed["changes"].get(path, {}))
    for module, wanted in listed["additions"].items():
        files[f"additions/{module}/cpython.py"] = _addition(read(wanted["file"]), module, wanted)
    return json.dumps(files)
