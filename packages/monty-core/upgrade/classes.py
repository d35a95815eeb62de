"""A class from format 1 has no bases, and holds a copy of all that it inherits. Here it gets real ones."""

from typing import Any

from upgrade.helpers import HIDDEN, files, helper, home_of, is_function, module
from upgrade.references import SUCCESSORS, successor

from _interpreter import (
    function_info,
    instance_dict,
    is_subtype,
    lookup,
    own_member,
    own_names,
    set_bases,
    set_class,
    set_own_member,
)

ABSENT = object()
IMPLICIT_CLASS_METHODS = ("__init_subclass__", "__class_getitem__")
# Old code names the class in which `super()` stands by a number. Each has the class's name, and then the classes.
KEYS: dict[int, list[Any]] = {}


def read_classes(classes: list[Any]) -> dict[int, Any]:
    """What each class was, by its id, with parents before their heirs."""
    records = []
    for cls in classes:
        members = {name: own_member(cls, name, None) for name in own_names(cls)}
        records.append(
            {
                "class": cls,
                "members": members,
                "own": members.get("__monty_own__", members),
                "bases": members.get("__monty_bases__", ()),
                "lineage": [cls, *members.get("__monty_mro__", ())[1:]],
            }
        )
    records.sort(key=lambda record: len(record["lineage"]))
    return {id(record["class"]): record for record in records}


def is_ordinary(record: Any) -> bool:
    """The others have a successor, or are the insides of an enum."""
    return id(record["class"]) not in SUCCESSORS and "__monty_facade__" not in record["members"]


def remember_key(key: int, name: str, *cls: Any) -> None:
    if key:
        KEYS.setdefault(key, [name]).extend(cls)


def convert_classes(records: dict[int, Any]) -> None:
    homes = {id(value): key for key, names in files().items() for value in names.values()}
    for record in records.values():
        cls = record["class"]
        if not is_ordinary(record):
            continue
        written = written_members(record, records)
        for name in record["members"]:
            set_own_member(cls, name)
        bases = tuple([successor(base) for base in record["bases"]])
        if bases == (tuple,):
            # It only imitated the named tuple that its `__init__` made.
            bases, written = (named_tuple_of(written["__init__"]),), {}
        home = homes.get(id(cls), "")
        install(cls, {"__module__": home.removeprefix("modules.") or "__main__", **written})
        if bases:
            set_bases(cls, bases)
        if not home:
            allow_arguments(cls)
        remember_key(record["members"].get("__monty_key__", 0), cls.__name__, cls)


def allow_arguments(cls: Any) -> None:
    """Nothing is left to show whether the class was generic, so any may be written as `cls[int]`."""
    inherited_hook = lookup(cls, "__class_getitem__", None)
    if inherited_hook is None or (own_member(cls, "__class_getitem__", None) is None and hasattr(cls, "_is_protocol")):
        set_own_member(cls, "__class_getitem__", classmethod(type(list[int])))


def named_tuple_of(initializer: Any) -> Any:
    return [cell.cell_contents for _, cell in function_info(initializer, "closure")][0]


def written_members(record: Any, records: dict[int, Any]) -> dict[str, Any]:
    """What the class's body defined, and what was assigned to the class later."""
    own, unbound = record["own"], helper("runtime.classes", "Unbound")
    foreign = helper("runtime.classes", "FOREIGN", {})
    handed_down = [records[id(it)]["own"] if id(it) in records else foreign.get(it, {}) for it in record["lineage"][1:]]
    written = dict(own)
    for name, value in record["members"].items():
        is_wrapper = name in ("__init__", "__iter__") and home_of(value) is not None
        if type(value) is unbound or is_wrapper:
            continue
        if name in own or not any([members.get(name, ABSENT) is value for members in handed_down]):
            written[name] = value
    return written


def install(cls: Any, members: dict[str, Any]) -> None:
    for name, value in members.items():
        if not name.startswith(HIDDEN):
            is_implicit = name in IMPLICIT_CLASS_METHODS and is_function(value)
            set_own_member(cls, name, classmethod(value) if is_implicit else value)
    if "__eq__" in members and "__hash__" not in members:
        set_own_member(cls, "__hash__", None)


def finish_classes(records: dict[int, Any]) -> None:
    """Does what a class statement would have had the descriptors and the metaclass do."""
    for record in records.values():
        cls = record["class"]
        if not is_ordinary(record):
            continue
        for name in own_names(cls):
            if type(member := own_member(cls, name, None)) is property:
                member.__set_name__(cls, name)  # type: ignore[attr-defined]
        metas = [type(base) for base in cls.__bases__ if type(base) is not type]
        if "__monty_finish_abstract" in record["own"]:
            metas.append(module("abc").ABCMeta)
        if metas:
            adopt_metaclass(cls, [it for it in metas if all([is_subtype(it, other) for other in metas])][0])
            if "__monty_accepts__" in record["members"]:
                module("typing").runtime_checkable(cls)


def adopt_metaclass(cls: Any, meta: Any) -> None:
    """A class that is made like it shows what the metaclass adds. Only the old class knows what was abstract."""
    is_protocol = any([base is helper_protocol() for base in cls.__bases__])
    names = [name for name in own_names(cls) if name not in IMPLICIT_CLASS_METHODS]
    outline = {name: same_kind(own_member(cls, name, None)) for name in names if name != "__abstractmethods__"}
    outline.pop("__slots__", None)
    model = meta(cls.__name__, cls.__bases__ if is_protocol else (), outline)
    set_class(cls, meta)
    for name in own_names(model):
        if name not in names and name not in ("__abstractmethods__", "__dict__", "__weakref__"):
            set_own_member(cls, name, own_member(model, name, None))
    if not is_protocol and hasattr(cls, "_is_protocol"):
        set_own_member(cls, "_is_protocol", False)
    set_own_member(cls, "__abstractmethods__", own_member(cls, "__abstractmethods__", frozenset()))


def helper_protocol() -> Any:
    return successor(helper("patches.typing.protocols", "_Protocol"))


def same_kind(member: Any) -> Any:
    """A descriptor must not be told of a second owner."""
    return member if is_function(member) or instance_dict(member) is None else None


def tidy_classes(classes: list[Any]) -> None:
    """Old code lists the members of each class that it makes."""
    for cls in classes:
        if id(cls) not in SUCCESSORS and own_member(cls, "__monty_names__", None) is not None:
            set_own_member(cls, "__monty_names__")
            allow_arguments(cls)


def make_class(name: str, key: int, bases: list[Any], /, **keywords: Any) -> Any:
    """Old code makes a class with no bases, and has this decorator make the real one."""

    def build(written: Any) -> Any:
        def fill(namespace: Any) -> None:
            namespace["__module__"] = "__main__"
            for member in own_names(written):
                if not member.startswith(HIDDEN) and member not in ("__dict__", "__weakref__", "__slots__"):
                    namespace[member] = own_member(written, member, None)

        remember_key(key, name)
        options = {option: successor(value) for option, value in keywords.items()}
        cls = module("types").new_class(name, tuple([successor(base) for base in bases]), options, fill)
        remember_key(key, name, cls)
        allow_arguments(cls)
        return cls

    return build


def inherited(start: Any, receiver: Any, name: str) -> Any:
    """`super().name`. A class that is still being made, or that a decorator made again, is known by its name."""
    if type(start) is int:
        written_as, *classes = KEYS[start]
        line = (receiver if isinstance(receiver, type) else type(receiver)).__mro__
        start = ([it for it in line if it in classes] or [it for it in line if it.__name__ == written_as] or classes)[0]
    return getattr(super(successor(start), receiver), name)
