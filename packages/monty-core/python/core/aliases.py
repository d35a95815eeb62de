"""`types.GenericAlias` for any class. The engine's own aliases can only be of its own types."""

from typing import Any

from _interpreter import builtin_type, new_instance, set_field, takes_over

ALIAS = builtin_type("types.GenericAlias")

# The fields of an alias that is an instance.
ORIGIN = 0
ARGUMENTS = 1


@takes_over("types.GenericAlias")
def new_alias(cls: Any, origin: Any, arguments: Any, /) -> Any:
    if cls is ALIAS and any([origin is own for own in (list, tuple, dict, set, frozenset, type)]):
        return origin[arguments]
    alias = new_instance(cls)
    set_field(alias, ORIGIN, origin)
    set_field(alias, ARGUMENTS, arguments if isinstance(arguments, tuple) else (arguments,))
    return alias


def alias_of(cls: Any, arguments: Any, /) -> Any:
    """A `__class_getitem__`."""
    return new_alias(ALIAS, cls, arguments)
