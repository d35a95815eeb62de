"""The session's globals and sources, and the running of one script in them."""

import ast
import inspect
import linecache
import sys
import traceback
from types import CodeType, ModuleType
from typing import Any

from . import loop, packages
from .calls import Builtins

MAIN = ModuleType("__main__")
namespace = vars(MAIN)
builtins: Builtins
sources: dict[str, tuple[str, str]] = {}
"""The name that the host gave each script, and its text, by the unique file name that its code has."""
OWN_NAMES = {*namespace, "__builtins__", "__warningregistry__", "__annotate__", "__conditional_annotations__"}
SDK_PREFIX = "__monty"
"""Reserved for what the SDK itself puts in a session."""


def variables() -> dict[str, Any]:
    return {
        name: value for name, value in namespace.items() if name not in OWN_NAMES and not name.startswith(SDK_PREFIX)
    }


def remember(filename: str, name: str, source: str) -> None:
    sources[filename] = (name, source)
    linecache.cache[filename] = (len(source), None, [f"{line}\n" for line in source.split("\n")], filename)


def register(name: str, source: str) -> str:
    """Gives the file name to compile it under. A function of an earlier script must still find its own lines."""
    filename = f"{name} ({len(sources) + 1})" if name in sources else name
    remember(filename, name, source)
    return filename


def compile_script(source: str, filename: str) -> list[CodeType]:
    """A last expression is compiled apart, for its value. As in Monty, a last `return` gives one too."""
    tree = ast.parse(source, filename)
    last = tree.body[-1] if tree.body else None
    parts: list[tuple[ast.Module | ast.Expression, str]] = [(tree, "exec")]
    if isinstance(last, (ast.Expr, ast.Return)):
        tree.body.pop()
        parts += [(ast.Expression(last.value), "eval")] if last.value else []
    return [compile(part, filename, mode, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True) for part, mode in parts]


def run(parts: list[CodeType], max_depth: int) -> Any:
    def evaluate(code: CodeType) -> Any:
        sys.setrecursionlimit(sum(1 for _ in traceback.walk_stack(sys._getframe())) + max_depth + 1)
        return eval(code, namespace)

    async def evaluate_all() -> Any:
        for code in parts:
            value = await evaluate(code) if code.co_flags & inspect.CO_COROUTINE else evaluate(code)
        return value

    try:
        if any(code.co_flags & inspect.CO_COROUTINE for code in parts):
            return loop.run_top_level(evaluate_all())
        return [evaluate(code) for code in parts][-1]
    finally:
        sys.setrecursionlimit(1000)


def install() -> None:
    global builtins
    builtins = Builtins()
    builtins["__import__"] = packages.import_for_script
    namespace["__builtins__"] = builtins
    sys.modules["__main__"] = MAIN
