"""Describes variables without ever writing a whole large value out."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WIDTH = 120
BRACKETS: "dict[Any, str]" = {dict: "{}", list: "[]", tuple: "()", set: "{}", frozenset: "{}"}
MODULE_ATTRIBUTES = ("__name__", "__doc__", "__package__", "__loader__", "__spec__", "__builtins__")


def own_variables(scope: dict[str, object], host_function: object) -> dict[str, object]:
    """A host function that was read by name has become a global, but is no variable of the user's."""
    return {
        name: value
        for name, value in scope.items()
        if not name.startswith("__monty_")
        and name not in MODULE_ATTRIBUTES
        and not (type(value) is type(host_function) and str(value) == f"<function '{name}' external>")
    }


def names(scope: dict[str, object], _: None) -> list[str]:
    return list(scope)


def value_of(scope: dict[str, object], name: str) -> list[object]:
    return [scope[name]] if name in scope else []


def describe(scope: dict[str, object], run_repr: bool) -> list[list[str]]:
    """Without `run_repr`, none of the user's code runs."""
    return [[name, type(value).__name__, shorten(preview(value, WIDTH, run_repr))] for name, value in scope.items()]


def shorten(text: str) -> str:
    return text if len(text) <= WIDTH else text[: WIDTH - 1] + "…"


def preview(value: "Any", room: int, run_repr: bool) -> str:
    kind = type(value)
    if kind is str or kind is bytes:
        return repr(value[: room + 1])
    for container in BRACKETS:
        if issubclass(kind, container):
            return preview_items(value, container, room, run_repr)
    if run_repr or value is None or kind is int or kind is float or kind is bool:
        try:
            return repr(value)[: room + 1]
        except BaseException:  # noqa: S110 - whatever a `__repr__` raises, the plain form below will do.
            pass
    return f"<{kind.__name__} object>"


def preview_items(value: "Any", container: "Any", room: int, run_repr: bool) -> str:
    """It uses the builtin type's own methods, which a subclass may have replaced."""
    text, closing = BRACKETS[container][0], BRACKETS[container][1]
    count = 0
    for item in container.__iter__(value):
        text += ", " if count else ""
        if len(text) >= room:
            return text + "…"
        text += preview(item, room - len(text), run_repr)
        if container is dict:
            text += ": "
            if len(text) >= room:
                return text + "…"
            text += preview(dict.get(value, item), room - len(text), run_repr)
        count += 1
    if count == 0 and container in (set, frozenset):
        return f"{container.__name__}()"
    return text + ("," if count == 1 and container is tuple else "") + closing
