"""Puts new objects in the place of old ones, wherever the session holds them."""

from typing import Any

from _interpreter import (
    cell_contents,
    exchange,
    instance_dict,
    is_subtype,
    own_member,
    own_names,
    script_variables,
    session_objects,
    set_own_member,
    set_script_variable,
)

SUCCESSORS: dict[int, Any] = {}
# An id stands for an object only while it lives.
RETIRED: list[Any] = []
SIMPLE_KEYS = (str, int, float, bytes, bool)


def successor(value: Any) -> Any:
    return SUCCESSORS.get(id(value), value)


def supersede(old: Any, new: Any) -> None:
    SUCCESSORS[id(old)] = new
    RETIRED.append(old)


def retire(old: Any, new: Any) -> None:
    """Frames and default values may go on holding an old class, so calling it makes an instance of the new one."""
    supersede(old, new)
    if is_subtype(type(old), type):
        set_own_member(old, "__new__", staticmethod(lambda _, /, *args, **kwargs: new(*args, **kwargs)))


def replace_references() -> None:
    if SUCCESSORS:
        replace(SUCCESSORS)


def replace(table: dict[int, Any]) -> None:
    """`table` has each new object under the id of the old one."""
    for instance in session_objects("instances"):
        instance_dict(instance)
    for container in session_objects("containers"):
        if container is not RETIRED and container is not table:
            replace_inside(container, table)
    for members in session_objects("sets"):
        if any([id(member) in table for member in members]):
            refill(members, [table.get(id(member), member) for member in members])
    for cell in session_objects("cells"):
        try:
            value = cell_contents(cell)
        except ValueError:
            continue
        if id(value) in table:
            cell_contents(cell, table[id(value)])
    for cls in session_objects("classes"):
        for name in own_names(cls):
            if id(value := own_member(cls, name, None)) in table:
                set_own_member(cls, name, table[id(value)])
    for name, value in script_variables().items():
        if id(value) in table:
            set_script_variable(name, table[id(value)])


def replace_inside(container: Any, table: dict[int, Any]) -> None:
    is_dict = isinstance(container, dict)
    for item in [*container, *container.values()] if is_dict else container:
        if id(item) in table:
            break
    else:
        return
    if is_dict:
        refill(container, [(table.get(id(key), key), table.get(id(item), item)) for key, item in container.items()])
    else:
        refill(container, [table.get(id(item), item) for item in container])


def refill(container: Any, items: list[Any]) -> None:
    """The new contents are hashed before the old ones are let go."""
    if isinstance(container, dict):
        pairs = dict(items)
        container.clear()
        for key, item in pairs.items():
            container[key] = item
    else:
        exchange(container, type(container)(items))


def rehash() -> None:
    """Converting an object can change its hash, as it does for a member of an enum. So has that of a bound method."""
    dicts = [container for container in session_objects("containers") if isinstance(container, dict)]
    for container in dicts + session_objects("sets"):
        if any([may_have_changed(key) for key in container]):
            try:
                refill(container, list(container.items() if isinstance(container, dict) else container))
            except Exception:  # noqa: S112 - a key whose `__hash__` fails could not be looked up before, either.
                continue


def may_have_changed(key: Any) -> bool:
    kind = type(key)
    if kind is tuple:
        return any([may_have_changed(part) for part in key])
    return kind not in SIMPLE_KEYS
