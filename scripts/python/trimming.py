"""Changes to the syntax tree of one of CPython's files."""

import ast
from typing import Any

# The engine's strings hold no surrogates, so `surrogateescape` uses private characters. See `core/encodings.py`.
_ESCAPES = {0xDC00 + byte: 0x10FE00 + byte for byte in range(0x80, 0x100)}

Function = ast.FunctionDef | ast.AsyncFunctionDef
Import = ast.Import | ast.ImportFrom


def used_names(node: ast.AST) -> set[str]:
    return {it.id for it in ast.walk(node) if isinstance(it, ast.Name)}


def bound_names(statement: ast.stmt) -> list[str]:
    if isinstance(statement, Function | ast.ClassDef):
        return [statement.name]
    if isinstance(statement, Import):
        return [alias.asname or alias.name.partition(".")[0] for alias in statement.names]
    if isinstance(statement, ast.Assign):
        return [target.id for target in statement.targets if isinstance(target, ast.Name)]
    return []


class Trimmer(ast.NodeTransformer):
    """Removes what never runs here, and gives each import a statement of its own."""

    def __init__(self, absent: set[str], renamed: dict[str, str]) -> None:
        self._absent = absent
        self._renamed = renamed

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if getattr(node, "body", None) == [] and not isinstance(node, ast.Module):
            node.body = [ast.Pass()]  # type: ignore[attr-defined]
        return node

    def visit_Expr(self, node: ast.Expr) -> Any:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> Any:
        is_docstring = getattr(node.targets[0], "attr", None) == "__doc__" and node.col_offset == 0
        return None if is_docstring else self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> Any:
        return ast.Constant(node.value.translate(_ESCAPES)) if isinstance(node.value, str) else node

    def visit_Attribute(self, node: ast.Attribute) -> Any:
        # On this platform, too, nothing may be asked of the operating system.
        is_platform = node.attr == "platform" and getattr(node.value, "id", "").lstrip("_") == "sys"
        return ast.Constant("emscripten") if is_platform else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> Any:
        return None if ast.unparse(node.test) == "__name__ == '__main__'" else self.generic_visit(node)

    def visit_Try(self, node: ast.Try) -> Any:
        first = node.body[0]
        module = first.names[0].name if isinstance(first, ast.Import) else getattr(first, "module", None)
        if module not in self._absent or not node.handlers or node.handlers[0].name:
            return self.generic_visit(node)
        return self.visit(ast.Module(node.handlers[0].body, [])).body

    def visit_Import(self, node: ast.Import) -> Any:
        return [
            ast.Import([ast.alias(self._renamed[it.name], it.asname or it.name) if it.name in self._renamed else it])
            for it in node.names
        ]

    def visit_ImportFrom(self, node: ast.ImportFrom) -> Any:
        module = self._renamed.get(node.module or "", node.module)
        return [ast.ImportFrom(module, [alias], node.level) for alias in node.names]


class Flattener(ast.NodeTransformer):
    """Makes one file of several: `module.name` becomes `name`. It also renames definitions."""

    def __init__(self, modules: set[str], renamed: dict[str, str]) -> None:
        self._modules = modules
        self._renamed = renamed

    def visit_Attribute(self, node: ast.Attribute) -> Any:
        return ast.Name(node.attr) if getattr(node.value, "id", None) in self._modules else self.generic_visit(node)

    def visit_Module(self, node: ast.Module) -> Any:
        for statement in node.body:
            if isinstance(statement, Function):
                statement.name = self._renamed.get(statement.name, statement.name)
        return self.generic_visit(node)


def _take_out(body: list[ast.stmt], name: str) -> list[ast.stmt]:
    found = [statement for statement in body if name in bound_names(statement)]
    if not found:
        raise LookupError(f"nothing is named {name}")
    body[:] = [statement for statement in body if statement not in found]
    return found


def drop(tree: ast.Module, name: str) -> None:
    """Removes a definition or an import, with its entry in `__all__` and the calls that are made on it at once."""
    owner, _, name = name.rpartition(".")
    if owner:
        _take_out(next(it for it in tree.body if isinstance(it, ast.ClassDef) and it.name == owner).body, name)
        return
    if any(name in bound_names(statement) for statement in tree.body):
        _take_out(tree.body, name)
    tree.body = [it for it in tree.body if not (isinstance(it, ast.Expr) and name in used_names(it))]
    for statement in tree.body:
        if isinstance(statement, ast.Assign) and bound_names(statement) == ["__all__"]:
            if isinstance(listed := statement.value, ast.List | ast.Tuple):
                listed.elts = [it for it in listed.elts if getattr(it, "value", None) != name]


def defer(tree: ast.Module, name: str) -> None:
    """Moves an import into the functions that use it."""
    imports = _take_out(tree.body, name)

    def place(node: ast.AST) -> None:
        if isinstance(node, Function):
            if name in used_names(node):
                node.body[:0] = imports
        elif isinstance(node, ast.Name) and node.id == name:
            raise ValueError(f"{name} is used outside a function")
        else:
            for child in ast.iter_child_nodes(node):
                place(child)

    place(tree)
