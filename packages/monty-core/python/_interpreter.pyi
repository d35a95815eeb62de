"""What the interpreter gives the files in this folder. `intrinsics.rs` has the other side."""

from collections.abc import Callable
from typing import Any

# Marks that the library's index reads. They are never called.
def extends[T](*types: str) -> Callable[[T], T]: ...
def takes_over[T](*callables: str) -> Callable[[T], T]: ...

# The engine's own functions and values.
def engine_module(name: str, /) -> Any:
    """A new copy of one of the engine's modules, with no additions, or None."""

def native_method(value: Any, name: str, /) -> Any:
    """The engine's method of that name, bound. No member replaces it, and nothing takes it over."""

def native_attribute(value: Any, name: str, /) -> Any: ...
def call_native(native: Any, args: Any, kwargs: dict[str, Any], /) -> Any: ...
def is_scripted(value: Any, /) -> bool:
    """Whether using the value can run Python or ask the host."""

def service(name: str, /, *args: Any) -> Any:
    """Calls a Rust function of the session, which takes and gives plain data."""

# Instances.
def new_instance(cls: Any, /) -> Any: ...
def wrap(cls: Any, value: Any, /) -> Any: ...
def unwrap(instance: Any, /) -> Any:
    """The builtin value that an instance holds. Anything else is given back as it is."""

def rewrap(instance: Any, value: Any, /) -> None: ...
def field(index: int, /) -> Any:
    """A descriptor for one of an instance's numbered fields, which reads as None until it is set."""

def get_field(instance: Any, index: int, /) -> Any: ...
def set_field(instance: Any, index: int, value: Any, /) -> None: ...
def item(index: int, /) -> Any:
    """A descriptor for one item of the tuple that an instance holds."""

def instance_dict(value: Any, /) -> Any:
    """The live `__dict__` of an instance or a function, or None."""

def set_instance_dict(instance: Any, names: dict[str, Any], /) -> None: ...
def set_class(instance: Any, cls: Any, /) -> None: ...

# Attributes, without the `__getattribute__`, `__getattr__`, `__setattr__` and `__delattr__` of the value's class.
def generic_getattr(value: Any, name: str, /) -> Any: ...
def generic_setattr(value: Any, name: str, new: Any, /) -> None: ...
def generic_delattr(value: Any, name: str, /) -> None: ...
def bind(member: Any, instance: Any, owner: Any, /) -> Any:
    """What the descriptor protocol makes of a class's member. `instance` is None for a read from the class."""

def call_special(value: Any, name: str, /, *args: Any) -> Any:
    """Calls a special method, as found on the value's class. If there is none, it gives NotImplemented."""

def write_slot(descriptor: Any, instance: Any, /, *new: Any) -> None:
    """Sets what a `field` or a name in `__slots__` stands for, or with no new value deletes it."""

# Classes.
def new_class(meta: Any, name: str, bases: tuple[Any, ...], names: dict[str, Any], slots: Any, /) -> Any: ...
def lookup(cls: Any, name: str, default: Any, /) -> Any:
    """The member that the class has or inherits, not bound."""

def overrides(cls: Any, name: str, /) -> bool:
    """Whether the class has this member from anywhere but `object` and `type`."""

def own_member(cls: Any, name: str, default: Any, /) -> Any: ...
def own_names(cls: Any, /) -> list[str]: ...
def set_own_member(cls: Any, name: str, /, *new: Any) -> None:
    """With no new value, it deletes the member."""

def class_info(cls: Any, what: str, /) -> Any:
    """`what` is "name", "qualname", "full_name" (as in errors), "bases", "mro", "subclasses", "is_builtin",
    "builtin_base", "wraps" (whether its instances hold an engine value) or "layout" (the nearest class that added
    storage, and whether instances lack a `__dict__`).
    """

def rename_class(cls: Any, name: str, qualname: str, /) -> None: ...
def set_bases(cls: Any, bases: tuple[Any, ...], /) -> None: ...
def is_subtype(cls: Any, parent: Any, /) -> bool: ...
def builtin_type(name: str, /) -> Any:
    """One of the engine's types, by the name in its `repr`, such as "generator" or "module"."""

# Functions.
def function_info(function: Any, what: str, /) -> Any:
    """`what` is "name", "qualname", "doc", "globals", "kind", "parameters", "defaults", "annotations",
    "has_text_annotations", "closure", "locals", "place" or "owner". A generator answers for its function.

    The kinds are "plain", "generator", "coroutine", "async_generator" and "native". A native function has only names,
    and a native method an owner too. A parameter is its name, its kind as `inspect` numbers them, and whether it has a
    default.
    """

def set_defaults(function: Any, values: tuple[Any, ...], /) -> None: ...
def make_method(function: Any, instance: Any, /) -> Any: ...
def method_parts(method: Any, /) -> tuple[Any, Any]: ...
def cell_contents(cell: Any, /, *new: Any) -> Any: ...

# Generators, coroutines and the host's futures.
def resume(generator: Any, sent: Any, /) -> Any: ...
def throw(generator: Any, error: BaseException, /) -> Any: ...
def generator_info(generator: Any, what: str, /) -> Any:
    """`what` is "state" or "delegate". The states are "created", "suspended", "running" and "closed".

    For any other value it gives None.
    """

def adapter(cls: Any, generator: Any, /) -> Any:
    """Makes a new generator an iterator of `cls`. After an error or its end, it restarts with its variables kept."""

def is_host_future(value: Any, /) -> bool:
    """Whether it came from a host call or the engine's `asyncio.sleep`. Awaiting one yields it until it settles."""

def is_settled(future: Any, /) -> bool: ...
def abandon_future(future: Any, /) -> None:
    """Stops waiting for the host's answer, and has the session tell the host."""

def read_piece(path: Any, start: int, end: int, /) -> bytes:
    """Asks the host for part of a file that it answered `open` for with a size. It may give less than was asked."""

def wait_for_host() -> None:
    """Pauses until the host has settled at least one future."""

def set_concurrent(has_other_work: bool, /) -> None:
    """While this is false, the host may answer an awaited call before any other code runs."""

def engine_await(awaitable: Any, /) -> Any:
    """Blocks on a host future, or on the future of the engine's own `asyncio.gather`."""

# Exceptions.
def handled_exception() -> Any: ...
def set_handled_exception(error: BaseException, /) -> None: ...
def reraise(error: BaseException, /) -> Any:
    """Raises without touching `__context__`."""

def traceback_info(traceback: Any, /) -> tuple[str, str, int, int, int, int, str]:
    """The file, the function, the first and last line, the first and last column from 0, and the first line's text."""

# Code and its variables.
def compile_source(source: str, filename: str, mode: str, scope: Any, has_locals: bool, /) -> Any:
    """A function that runs the source, and takes the locals if any. `scope` is its globals, or None: the script's."""

def module_source(name: str, /) -> str | None:
    """Asks the host for the text of a module that `fetched.txt` lists. For any other it gives None."""

def compile_module(name: str, scope: dict[str, Any], fetched: str | None, /) -> Any: ...
def library_module(name: str, /) -> str | None:
    """Whether `modules/` has this "module" or "package"."""

def addition_names(module: str, /) -> list[str]: ...
def addition(module: str, name: str, /) -> Any: ...
def builtin_names() -> list[str]: ...
def builtin(name: str, default: Any, /) -> Any: ...
def loaded_modules() -> dict[str, Any]: ...
def caller_info(what: str, depth: int, /) -> Any:
    """`what` is "globals", "locals", "place" or "may_import". Files that load by definition add no depth."""

def find_name(names: Any, name: str, /) -> tuple[Any] | None:
    """How compiled code reads a name from the mapping of a class body or of `exec`."""

def script_variables() -> dict[str, Any]:
    """A copy of the script's globals."""

def script_variable(name: str, default: Any, /) -> Any: ...
def set_script_variable(name: str, /, *new: Any) -> None: ...
def feed_state() -> dict[str, Any]:
    """A dict that starts empty in each run."""

# For `../upgrade`. The first two work only while it runs.
def session_objects(what: str, /) -> list[Any]:
    """Every object of one kind, such as "classes". `intrinsics/upgrade.rs` lists the kinds."""

def exchange(first: Any, second: Any, /) -> None:
    """Makes each object the other, for all who hold them. That includes the instances of a class."""

def coroutine_steps(coroutine: Any, /) -> Any:
    """Takes a coroutine from format 1, and gives a generator that yields what it awaits and is sent the results."""

def sift(heap: Any, place: int, is_falling: bool, /) -> bool:
    """Moves an item of a heap to its place. It gives False, and does nothing, if Python must compare the items."""

def limit_int_digits(digits: int, /) -> None:
    """Sets how many digits an `int` may have as decimal text. Zero means any number."""

def utf8(value: Any, /) -> Any:
    """The bytes of a plain `str`, or the text of plain, valid `bytes`. Anything else gives None."""
