"""An import spends most of its time compiling. So a spare gives the host what it compiled, for later guests."""

import marshal
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from types import CodeType
from typing import Any

from . import channel, packages, state

compiled: dict[str, bytes] = {}
"""By path."""
is_recording = False


def record(_: None) -> None:
    global is_recording
    is_recording = True


def give(_: None) -> None:
    global is_recording
    is_recording = False
    with channel.uncounted_memory():
        state.send_chunks(marshal.dumps(compiled))
        compiled.clear()


def take(data: bytes) -> None:
    with channel.uncounted_memory():
        compiled.update(marshal.loads(data))


def remembering(compile_source: Callable[..., CodeType]) -> Callable[..., CodeType]:
    def source_to_code(loader: object, data: bytes, path: str, *args: Any, **options: Any) -> Any:
        if path in compiled:
            return marshal.loads(compiled[path] if is_recording else compiled.pop(path))
        code = compile_source(loader, data, path, *args, **options)
        if is_recording and path.startswith(packages.SITE):
            compiled[path] = marshal.dumps(code)
        return code

    return source_to_code


def install() -> None:
    SourceFileLoader.source_to_code = remembering(SourceFileLoader.source_to_code)  # type: ignore[method-assign]
