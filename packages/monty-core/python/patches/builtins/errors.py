"""The builtin exception classes that the engine lacks."""

# provides: exceptions

from typing import Any

from runtime.classes import assemble
from runtime.exceptions import SUPPLIED
from runtime.generators import is_exit

__all__ = [
    "BlockingIOError",
    "BrokenPipeError",
    "BufferError",
    "ChildProcessError",
    "ConnectionAbortedError",
    "ConnectionError",
    "ConnectionRefusedError",
    "ConnectionResetError",
    "DeprecationWarning",
    "EOFError",
    "FloatingPointError",
    "FutureWarning",
    "GeneratorExit",
    "IndentationError",
    "InterruptedError",
    "PendingDeprecationWarning",
    "ProcessLookupError",
    "ReferenceError",
    "ResourceWarning",
    "RuntimeWarning",
    "SystemError",
    "UnicodeError",
    "UserWarning",
    "Warning",
]


def _supply(name: str, parent: Any) -> Any:
    SUPPLIED[name] = assemble(name, 0, [parent], {})
    return SUPPLIED[name]


ConnectionError = _supply("ConnectionError", OSError)
BrokenPipeError = _supply("BrokenPipeError", ConnectionError)
ConnectionAbortedError = _supply("ConnectionAbortedError", ConnectionError)
ConnectionRefusedError = _supply("ConnectionRefusedError", ConnectionError)
ConnectionResetError = _supply("ConnectionResetError", ConnectionError)
BlockingIOError = _supply("BlockingIOError", OSError)
ChildProcessError = _supply("ChildProcessError", OSError)
InterruptedError = _supply("InterruptedError", OSError)
ProcessLookupError = _supply("ProcessLookupError", OSError)
BufferError = _supply("BufferError", Exception)
EOFError = _supply("EOFError", Exception)
ReferenceError = _supply("ReferenceError", Exception)
SystemError = _supply("SystemError", Exception)
Warning = _supply("Warning", Exception)
FloatingPointError = _supply("FloatingPointError", ArithmeticError)
IndentationError = _supply("IndentationError", SyntaxError)
DeprecationWarning = _supply("DeprecationWarning", Warning)
FutureWarning = _supply("FutureWarning", Warning)
PendingDeprecationWarning = _supply("PendingDeprecationWarning", Warning)
ResourceWarning = _supply("ResourceWarning", Warning)
RuntimeWarning = _supply("RuntimeWarning", Warning)
UserWarning = _supply("UserWarning", Warning)
UnicodeError = _supply("UnicodeError", ValueError)
GeneratorExit = _supply("GeneratorExit", BaseException)

UnicodeError.__monty_accepts__ = lambda error: isinstance(error, (UnicodeDecodeError, UnicodeEncodeError))
GeneratorExit.__monty_accepts__ = is_exit
