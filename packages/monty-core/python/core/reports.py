"""What the host is told about the exception that ended a run."""

from typing import Any

from _interpreter import class_info, get_field, instance_dict, traceback_info
from core.exceptions import CAUSE, CONTEXT, HINT, IS_REFUSAL, SUPPRESS_CONTEXT, TRACEBACK
from core.text import class_path
from core.text_files import guess_hint

# The script decides how long a chain, a group and a traceback are.
_MAX_CHAINED = 20
_MAX_GROUP_WIDTH = 15
_MAX_GROUP_DEPTH = 10
_MAX_SHOWN = 200
_MAX_FRAMES = 50
_MAX_FRAMES_READ = 10_000


def _text(value: Any, what: str) -> str:
    try:
        return str(value)
    except BaseException:
        return f"<{what} str() failed>"


def _frames(error: Any) -> str:
    entries: list[Any] = []
    entry = get_field(error, TRACEBACK)
    while entry is not None and len(entries) < _MAX_FRAMES_READ:
        entries.append(entry)
        entry = entry.tb_next
    lines = [f"  [{len(entries) - _MAX_FRAMES} outer frames left out]\n"] if len(entries) > _MAX_FRAMES else []
    for entry in entries[-_MAX_FRAMES:]:
        filename, function, line, _, _, _, source = traceback_info(entry)
        lines.append(f'  File "{filename}", line {line}, in {function}\n')
        if source.strip():
            lines.append(f"    {source.strip()[:1000]}\n")
    return "Traceback (most recent call last):\n" + "".join(lines) if lines else ""


def _members(group: Any, seen: list[int], depth: int) -> str:
    if depth >= _MAX_GROUP_DEPTH or len(seen) >= _MAX_SHOWN:
        return "  | ...\n"
    lines, members = [], group.exceptions
    for index in range(min(len(members), _MAX_GROUP_WIDTH)):
        lines.append(f"{'  +-' if index == 0 else '    '}+---------------- {index + 1} ----------------\n")
        lines.extend([f"    | {line}\n" for line in _whole(members[index], seen, depth + 1).splitlines()])
    if len(members) > _MAX_GROUP_WIDTH:
        lines.append(f"    | and {len(members) - _MAX_GROUP_WIDTH} more exceptions\n")
    return "".join(lines) + "    +------------------------------------\n"


def _postscript(error: Any, seen: list[int], depth: int) -> str:
    notes = instance_dict(error).get("__notes__")
    text = "".join([_text(note, "note") + "\n" for note in notes]) if isinstance(notes, (list, tuple)) else ""
    is_group = not class_info(type(error), "is_builtin") and isinstance(error, BaseExceptionGroup)
    return text + _members(error, seen, depth) if is_group else text


def _alone(error: Any, seen: list[int], depth: int) -> str:
    name, message = class_path(type(error)).removeprefix("__main__."), _text(error, "exception")
    return f"{_frames(error)}{name}{': ' if message else ''}{message}\n{_postscript(error, seen, depth)}"


def _preamble(error: Any, seen: list[int], depth: int) -> str:
    text = ""
    for _ in range(_MAX_CHAINED):
        seen.append(id(error))
        cause = get_field(error, CAUSE)
        error = get_field(error, CONTEXT) if cause is None and not get_field(error, SUPPRESS_CONTEXT) else cause
        if error is None or id(error) in seen:
            break
        if cause is None:
            link = "During handling of the above exception, another exception occurred:"
        else:
            link = "The above exception was the direct cause of the following exception:"
        text = f"{_alone(error, seen, depth)}\n{link}\n\n{text}"
    return text


def _whole(error: Any, seen: list[int], depth: int) -> str:
    return _preamble(error, seen, depth) + _alone(error, seen, depth)


def format_exception(error: Any) -> str:
    return _whole(error, [], 0)


def describe(error: Any) -> tuple[str, str, str, str, str, bool]:
    """The message, the class if the engine lacks it, the hint, the text before and after, and whether all went well."""
    cls, message, hint = type(error), _text(error, "exception"), ""
    if cls is NotImplementedError and get_field(error, IS_REFUSAL):
        message, _, advice = message.partition("; ")
        hint = f"{advice[0].upper()}{advice[1:]}." if advice else ""
    elif isinstance(error, UnicodeDecodeError):
        hint = get_field(error, HINT) if type(get_field(error, HINT)) is str else guess_hint(error)
    is_builtin = class_info(cls, "is_builtin")
    is_chained = get_field(error, CAUSE) is not None or get_field(error, CONTEXT) is not None
    preamble = _preamble(error, [], 0) if is_chained else ""
    postscript = _postscript(error, [], 0) if instance_dict(error) or not is_builtin else ""
    # The host's traceback does not end its last line.
    postscript = "\n" + postscript.removesuffix("\n") if postscript else ""
    is_clean_exit = isinstance(error, SystemExit) and (
        error.code is None or (isinstance(error.code, int) and error.code == 0)
    )
    return message, "" if is_builtin else class_info(cls, "name"), hint, preamble, postscript, is_clean_exit
