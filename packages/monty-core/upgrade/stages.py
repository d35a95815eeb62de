"""The two moments at which a session from format 1 is upgraded. `README.md` describes the whole."""

from upgrade.classes import convert_classes, finish_classes, read_classes, tidy_classes
from upgrade.coroutines import convert_tasks
from upgrade.enums import convert_enums
from upgrade.exceptions import convert_exceptions, forget_carriers
from upgrade.instances import attach_to_functions, convert_instances
from upgrade.modules import convert_engine_modules, convert_supplied_modules, retire_library
from upgrade.records import convert_dataclasses, convert_named_tuples
from upgrade.references import rehash, replace_references
from upgrade.runtime import replace_runtime
from upgrade.zones import convert_zones

from _interpreter import session_objects

DONE: list[str] = []


def convert_objects() -> None:
    # Anything that is made from here on is new, and must not be on these lists.
    classes, instances = session_objects("classes"), session_objects("instances")
    records = read_classes(classes)
    owned = [(instance, records[id(type(instance))]) for instance in instances if id(type(instance)) in records]
    attach_to_functions()
    retire_library(records)
    convert_named_tuples()
    convert_classes(records)
    convert_instances(owned)
    convert_enums(records)
    convert_exceptions(owned)
    convert_zones()
    finish_classes(records)
    convert_dataclasses(classes)
    convert_supplied_modules()
    replace_runtime()
    DONE.append("objects")


def before_resuming() -> None:
    """The paused run keeps the engine's tasks, and the old `asyncio` that drives them."""
    convert_objects()
    convert_engine_modules("asyncio")
    replace_references()
    rehash()


def before_a_new_run() -> None:
    if DONE:
        # The rest of the paused run may have made more of these.
        classes = session_objects("classes")
        tidy_classes(classes)
        convert_named_tuples()
        convert_dataclasses(classes)
    else:
        convert_objects()
    forget_carriers()
    convert_tasks()
    convert_engine_modules(None)
    replace_references()
    rehash()
