"""In format 1 an instance stood for each enum. It becomes the class, and the members keep their identity."""

from typing import Any

from upgrade.classes import install, remember_key
from upgrade.helpers import home_of, module
from upgrade.references import successor, supersede

from _interpreter import class_info, exchange, instance_dict, rewrap, set_class


def convert_enums(records: dict[int, Any]) -> None:
    for record in records.values():
        facade = record["members"].get("__monty_facade__")
        if facade is not None and not isinstance(facade, type) and successor(facade) is facade:
            convert_enum(facade, record)


def convert_enum(cls: Any, record: Any) -> None:
    state = dict(instance_dict(cls))
    name, bases = state["__name__"], tuple([successor(base) for base in record["bases"]])
    # With no members, so that none of the script's `__init__` methods runs again.
    exchange(cls, module("types").new_class(name, bases, {}, lambda names: names.update({"__module__": "__main__"})))
    install(cls, {key: value for key, value in record["own"].items() if home_of(value) != "modules.enum"})
    remember_key(record["members"]["__monty_key__"], name, cls)
    supersede(record["class"], cls)

    for member in [*state["__members__"].values(), *state["_value2member_map_"].values()]:
        if type(member) is not cls:
            convert_member(member, cls)
    for key, member in state["__members__"].items():
        cls._add_member_(key, member)
    cls._member_names_.extend([member._name_ for member in state["_listed"]])
    for value, member in state["_value2member_map_"].items():
        cls._value2member_map_[value] = member
        cls._hashable_values_.append(value)
    for member in state["_listed"]:
        if type(member._value_) in (list, dict, set):
            cls._unhashable_values_.append(member._value_)
            cls._unhashable_values_map_[member._name_] = [member._value_]
    for place, member in enumerate(state["_listed"]):
        member._sort_order_ = place
    if issubclass(cls, module("enum").Flag):
        for member in state["__members__"].values():
            cls._flag_mask_ |= member._value_
        cls._singles_mask_ = sum([member._value_ for member in state["_listed"]])
        cls._all_bits_ = 2 ** cls._flag_mask_.bit_length() - 1
        cls._iter_member_ = cls._iter_member_by_def_


def convert_member(member: Any, cls: Any) -> None:
    state = instance_dict(member)
    for name in ("name", "value", "__monty_value__"):
        state.pop(name, None)
    state["__objclass__"] = cls
    set_class(member, cls)
    if class_info(cls, "wraps"):
        rewrap(member, state["_value_"])
