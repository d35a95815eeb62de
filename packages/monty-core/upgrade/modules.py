"""Decides what becomes of each module and builtin that the rewriter supplied, and of the engine's own modules."""

from typing import Any

from upgrade.helpers import HIDDEN, files, forward, forward_by_name, helper, is_function, module, todays
from upgrade.references import retire, successor

from _interpreter import (
    addition_names,
    builtin_type,
    engine_module,
    exchange,
    instance_dict,
    library_module,
    loaded_modules,
    new_instance,
    script_variables,
    session_objects,
    set_class,
    set_instance_dict,
    set_own_member,
    set_script_variable,
)

# The session has objects that only these versions understand, so `import` goes on giving them.
KEPT = """argparse configparser difflib fractions graphlib html.parser ipaddress logging queue unittest uuid
    xml.etree.ElementTree""".split()
# The classes of these files are replaced by today's, and their instances are converted.
REPLACED = """modules.abc modules.collections.abc modules.enum modules.numbers modules.types modules.zoneinfo
    patches.builtins.descriptors patches.builtins.groups patches.builtins.mutable_bytes patches.builtins.sentinel
    patches.collections.mappings patches.functools.caching patches.functools.dispatching patches.json.encoding
    patches.typing.dicts patches.typing.forms patches.typing.tuples""".split()
# Other names for a class: the old file and name, and the new module and name.
ALIASES = [
    ("patches.collections.mappings", "_Dict", "builtins", "dict"),
    ("patches.collections.sequences", "_List", "builtins", "list"),
    ("patches.dataclasses.reading", "Field", "dataclasses", "field"),
    ("patches.typing.protocols", "_Protocol", "typing", "Protocol"),
    ("runtime.asynchronous", "Exhausted", "builtins", "StopAsyncIteration"),
]
# Their instances stay as they are, and pass for instances of today's classes.
LOOKALIKES = {
    "modules.io": "BytesIO StringIO TextIOWrapper",
    "patches.asyncio.locks": "BoundedSemaphore Event LifoQueue Lock PriorityQueue Queue Semaphore",
}
# These functions are right as they are. `final` is one function under several names.
UNCHANGED = ("aiter", "anext", "final", "overload", "override", "NewType")
ENGINE_MODULES = """asyncio base64 binascii bisect collections copy csv dataclasses datetime decimal functools hashlib
    itertools json math os os.path pathlib random re sys time tomllib typing unicodedata""".split()


def module_of(key: str) -> str:
    return key.removeprefix("modules.") if key.startswith("modules.") else key.split(".")[1]


def retire_library(records: dict[int, Any]) -> None:
    for file, name, module_name, new_name in ALIASES:
        if helper(file, name) is not None:
            retire(helper(file, name), todays(module_name, new_name))
    for kind, stand_in in helper("runtime.exceptions", "_stand_ins", {}).items():
        retire(stand_in, kind)
    for key in files():
        name = module_of(key)
        if key.startswith(("modules.", "patches.")) and name not in KEPT and name != "asyncio" and name[0] != "_":
            retire_exports(key, records)


def retire_exports(key: str, records: dict[int, Any]) -> None:
    names, module_name = files()[key], module_of(key)
    seen = set()
    for export in names["__all__"]:
        old, name = names[export], export.removesuffix("_")
        if name.startswith("_") or name in UNCHANGED or id(old) in seen or successor(old) is not old:
            continue
        seen.add(id(old))
        if is_function(old):
            if key.startswith("patches.") or key in REPLACED:
                forward_by_name(old, module_name, name)
            continue
        is_error = id(old) in records and BaseException in records[id(old)]["lineage"]
        is_supplied = id(old) in records or id(type(old)) in records
        if (is_error or (is_supplied and key in REPLACED)) and (new := todays(module_name, name)) is not None:
            retire(old, new)
            if name in ("OrderedDict", "bytearray", "SimpleNamespace") and id(old) in records:
                forward_methods(records[id(old)]["own"], new)


def forward_methods(members: dict[str, Any], cls: Any) -> None:
    """A bound method may hold one of them, with an instance that is about to be converted."""
    for name, member in members.items():
        if is_function(member) and hasattr(cls, name):
            forward(member, getattr(cls, name))


def pass_for_todays(key: str) -> None:
    for name in LOOKALIKES[key].split() if key in files() else ():
        set_own_member(helper(key, name), "__class__", claim(helper(key, name), todays(module_of(key), name)))


def claim(old: Any, new: Any) -> Any:
    return property(lambda self: new if type(self) is old else type(self))


def convert_supplied_modules() -> None:
    objects = dict(helper("runtime.modules", "_modules", {}))
    for name, old in objects.items():
        set_class(old, builtin_type("module"))
        if name not in KEPT:
            instance_dict(old)["__getattr__"] = fallback(name)
    for name in KEPT:
        names = files().get("modules." + name)
        if names is not None:
            kept = objects.get(name) or builtin_type("module")(name)
            instance_dict(kept).update({export: names[export] for export in ["__all__", *names["__all__"]]})
            loaded_modules()[name] = kept
            place_in_package(name, kept)
    pass_for_todays("modules.io")
    if "modules.fractions" in files():
        module("numbers").Rational.register(helper("modules.fractions", "Fraction"))


def place_in_package(name: str, child: Any) -> None:
    """A package inside another is made here. Importing one could ask the host, and there is none."""
    package, _, last = name.rpartition(".")
    if "." in package and package not in loaded_modules():
        loaded_modules()[package] = builtin_type("module")(package)
        loaded_modules()[package].__path__ = []
        place_in_package(package, loaded_modules()[package])
    if package:
        setattr(module(package), last, child)


def fallback(name: str) -> Any:
    return lambda attribute: getattr(module(name), attribute)


def convert_engine_modules(spared: str | None) -> None:
    """The engine's modules, and the names that were imported from them, lack what the library adds."""
    of_helpers = {id(value) for names in files().values() for value in names.values()}
    variables = {name: value for name, value in script_variables().items() if not name.startswith(HIDDEN)}
    replacements = {}
    for old in session_objects("modules"):
        name = repr(old).split("'")[1].replace("posixpath", "os.path")
        if id(old) not in of_helpers and name != spared and name in ENGINE_MODULES:
            replacements[id(old)] = module(name)
            alias = new_instance(builtin_type("module"))
            set_instance_dict(alias, instance_dict(module(name)))
            exchange(old, alias)

    # They are kept until the end, so that their ids mean nothing else.
    originals = {name: instance_dict(engine_module(name)) or {} for name in ENGINE_MODULES if name != spared}
    places = {}
    for name, members in originals.items():
        for member in list(members) if library_module(name) == "module" else addition_names(name):
            if not isinstance(members.get(member), (str, int, float, type(None))):
                places[id(members[member])] = (name, member)
    for variable, value in variables.items():
        if id(value) in replacements:
            set_script_variable(variable, replacements[id(value)])
        elif id(value) in places:
            set_script_variable(variable, getattr(module(places[id(value)][0]), places[id(value)][1], value))
        elif value is object and variable in ("InitVar", "KW_ONLY"):
            set_script_variable(variable, todays("dataclasses", variable))
