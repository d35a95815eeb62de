"""Instances of the classes that imitated Python's own become the real thing, in place."""

from typing import Any

from upgrade.helpers import HIDDEN, helper, module
from upgrade.references import successor, supersede

from _interpreter import exchange, instance_dict, is_subtype, rewrap, set_class, set_instance_dict

VALUE = "__monty_value__"


def attach_to_functions() -> None:
    for function, attached in list(helper("runtime.attributes", "ATTACHED", {}).items()):
        attributes = {name: value for name, value in attached.items() if not name.startswith(HIDDEN)}
        for name, value in attributes.items():
            setattr(function, name, value)


def as_property(state: Any) -> Any:
    state.pop("_name")
    return property(*[state.pop(name) for name in ("fget", "fset", "fdel", "__doc__")])


def as_cached_property(state: Any) -> Any:
    fresh = module("functools").cached_property(state.pop("func"))
    # A paused run may be about to read `_name`.
    fresh.attrname = state.get("_name")
    return fresh


def as_dispatcher(state: Any) -> Any:
    fresh = module("functools").singledispatch(state.pop("_default"))
    for kind, function in state.pop("_registry").items():
        fresh.register(successor(kind), function)
    return fresh


def as_ordered_dict(state: Any) -> Any:
    return module("collections").OrderedDict(state.pop(VALUE))


def as_encoder(state: Any) -> Any:
    return module("json").JSONEncoder(**state.pop("_options", {}))


# For each old class, what makes the new object. It takes the attributes that it has used out of the old one's.
REBUILDERS: dict[tuple[str, str], Any] = {
    ("patches.builtins.descriptors", "property"): as_property,
    ("patches.builtins.descriptors", "staticmethod"): lambda state: staticmethod(state.pop("__func__")),
    ("patches.builtins.descriptors", "classmethod"): lambda state: classmethod(state.pop("__func__")),
    ("patches.builtins.mutable_bytes", "bytearray"): lambda state: bytearray(state.pop("_items")),
    ("patches.collections.mappings", "OrderedDict"): as_ordered_dict,
    ("patches.functools.caching", "cached_property"): as_cached_property,
    ("patches.functools.dispatching", "singledispatch"): as_dispatcher,
    ("patches.json.encoding", "JSONEncoder"): as_encoder,
    ("modules.types", "SimpleNamespace"): lambda _: module("types").SimpleNamespace(),
}


def convert_instances(owned: list[Any]) -> None:
    rebuilders = {id(helper(file, name)): rebuild for (file, name), rebuild in REBUILDERS.items()}
    typed_dict, form = helper("patches.typing.dicts", "_TypedDictClass"), helper("patches.typing.forms", "_form")
    for instance, record in owned:
        old, state = record["class"], instance_dict(instance)
        if "_value_" in state and "__monty_facade__" in record["members"]:
            continue
        if "__monty_cached__" in state:
            # A paused run may be about to store a value in this dict.
            cache = state.pop("__monty_cached__")
            state, values = cache, {**state, **cache}
            cache.clear()
            cache.update(values)
            set_instance_dict(instance, cache)
        imitated = [it for it in record["lineage"] if id(it) in rebuilders]
        if imitated:
            transplant(instance, rebuilders[id(imitated[0])], None if old is imitated[0] else old)
        elif old is typed_dict and successor(instance) is instance:
            supersede(instance, as_typed_dict(state))
        elif old is form and state["_text"].startswith("~") and state["_text"][1:].isidentifier():
            supersede(instance, module("typing").TypeVar(state["_text"][1:]))
        elif old is form and state["__args__"]:
            supersede(instance, module("typing").Literal[state["__args__"]])
        elif isinstance(new := successor(old), type):
            set_class(instance, new)
            if VALUE in state:
                hold_value(instance, state)


def transplant(instance: Any, rebuild: Any, subclass: Any) -> None:
    state = dict(instance_dict(instance))
    exchange(instance, rebuild(state))
    if subclass is not None:
        set_class(instance, subclass)
    rest = {name: value for name, value in state.items() if not name.startswith(HIDDEN)}
    if rest and instance_dict(instance) is not None:
        instance_dict(instance).update(rest)


def hold_value(instance: Any, state: Any) -> None:
    value = state.pop(VALUE)
    if is_subtype(type(instance), tuple):
        for field in value._fields:
            state.pop(field, None)
        value = (*value,)
    rewrap(instance, value)


def as_typed_dict(state: Any) -> Any:
    fresh = module("typing").TypedDict(state["__name__"], state["__annotations__"])
    fresh.__required_keys__, fresh.__optional_keys__ = state["__required_keys__"], state["__optional_keys__"]
    return fresh
