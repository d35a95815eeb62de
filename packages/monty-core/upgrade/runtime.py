"""The functions that rewritten code calls, in terms of the language that now does their work."""

import sys
from typing import Any

from upgrade.classes import inherited, make_class
from upgrade.exceptions import catches, caught, raising, reraising
from upgrade.helpers import enclosed, files, forward, helper, home_of, is_function, same
from upgrade.modules import forward_methods
from upgrade.references import successor, supersede

from _interpreter import function_info, generic_setattr, is_subtype, session_objects, set_own_member

IN_PLACE: dict[str, Any] = {}
SIGNS = "add + sub - mul * truediv / floordiv // mod % pow ** matmul @ and & or | xor ^ lshift << rshift >>".split()


def find(owner: Any, name: str) -> Any:
    return getattr(successor(owner), name, helper("runtime.base", "MISSING"))


def with_attribute(name: str, value: Any) -> Any:
    def decorate(function: Any) -> Any:
        if name == "__monty_first_type__":
            function.__annotations__ = {function_info(function, "parameters")[0][0]: value}
        else:
            setattr(function, name, value)
        return function

    return decorate


def in_place(name: str, left: Any, right: Any, plain: Any = None) -> Any:
    if name not in IN_PLACE:
        exec(f"def {name}_(left, right):\n left {SIGNS[SIGNS.index(name) + 1]}= right\n return left", scope := {})  # type: ignore[var-annotated]
        IN_PLACE[name] = scope[name + "_"]
    return IN_PLACE[name](left, right)


def delete_item(owner: Any, key: Any) -> None:
    del owner[key]


def is_instance(value: Any, kind: Any) -> bool:
    return isinstance(value, successor(kind))


def pattern_class(kind: Any, subject: Any) -> Any:
    """The engine's `match` knows only true inheritance."""
    kind = successor(kind)
    return type(subject) if isinstance(subject, kind) and not is_subtype(type(subject), kind) else kind


def redirect(name: str, file: Any) -> Any:
    replaced = getattr(sys, name)
    setattr(sys, name, successor(file))
    return replaced


REPLACEMENTS: dict[str, dict[str, Any]] = {
    "runtime.attributes": {
        "delete_attribute": delattr,
        "find": find,
        "get": lambda owner, name: getattr(successor(owner), name),
        "set_attribute": setattr,
        "set_in_dict": lambda owner, name, value: owner.__dict__.update({name: value}),
        "store": generic_setattr,
        "with_attribute": with_attribute,
    },
    "runtime.augmented": {"in_place": in_place},
    "runtime.base": {"class_of": type, "is_class": lambda value: isinstance(value, type)},
    "runtime.classes": {"define": setattr, "inherited": inherited, "make_class": make_class, "own_members": vars},
    "runtime.deletion": {"delete_item": delete_item},
    "runtime.durations": {"divide": lambda left, right: left / right, "multiply": lambda left, right: left * right},
    "runtime.exceptions": {
        "catches": catches,
        "caught": caught,
        "raising": raising,
        "reraising": reraising,
        "with_any_arguments": same,
    },
    "runtime.formatting": {"format_value": format},
    "runtime.generators": {"is_exit": lambda error: isinstance(error, GeneratorExit), "raisable": raising},
    "runtime.iteration": {
        "as_dict": same,
        "drain": same,
        "drain_iterator": same,
        "rounds": lambda iterable: [lambda: iterable],
    },
    "runtime.lineage": {
        "is_instance": is_instance,
        "is_subclass": lambda child, kind: issubclass(successor(child), successor(kind)),
        "lineage": lambda kind: kind.__mro__,
        "nested_pattern_class": lambda kind, _: successor(kind),
        "pattern_class": pattern_class,
    },
    "runtime.ordering": {
        "greater": lambda left, right: left > right,
        "greater_or_equal": lambda left, right: left >= right,
        "less": lambda left, right: left < right,
        "less_or_equal": lambda left, right: left <= right,
    },
    "runtime.reflection": {"attributes_of": vars, "is_callable": callable},
    "runtime.results": {"keep_result": same},
    "runtime.truth": {"truth": bool},
    "runtime.zones": {
        "placed": lambda moment, zone, fold=0: moment.replace(tzinfo=zone, fold=fold),
        "zoned_add": lambda left, right: left + right,
        "zoned_subtract": lambda left, right: left - right,
    },
    "patches.math.conversion": {"_converting": same},
    "patches.sys.streams": {"_redirect": redirect, "stderr": lambda: sys.stderr, "stdout": lambda: sys.stdout},
    "patches.typing.forms": {"get_args": lambda form: getattr(form, "__args__", ())},
    "patches.typing.tuples": {"_tuple_base": same},
}


def replace_runtime() -> None:
    for key, replacements in REPLACEMENTS.items():
        for name, new in replacements.items() if key in files() else ():
            forward(helper(key, name), new)
    for kind, members in helper("runtime.classes", "FOREIGN", {}).items():
        if kind is dict or kind is list:
            forward_methods(members, kind)
    # A run may be paused in the body of a class, with its decorator made already.
    for function in session_objects("functions") if "runtime.classes" in files() else ():
        if is_function(function) and function_info(function, "name") == "build":
            if home_of(function) == "runtime.classes":
                head = enclosed(function)
                forward(function, make_class(head["name"], head["key"], head["bases"], **head["keywords"]))
    if "runtime.generators" in files():
        mend_generators(files()["runtime.generators"])
    if "modules._text.files" in files():
        mend_files(helper("modules._text.files", "File"))
    for name, stream in helper("patches.sys.streams", "_current", {}).items():
        if type(stream) is not helper("patches.sys.streams", "TextIOWrapper"):
            setattr(sys, name, stream)
    for stream in session_objects("instances") if "patches.sys.streams" in files() else ():
        if type(stream) is helper("patches.sys.streams", "TextIOWrapper"):
            supersede(stream, sys.__stdout__ if stream.name == "<stdout>" else sys.__stderr__)


def mend_generators(names: dict[str, Any]) -> None:
    class Returned:
        """An old generator puts its result here beside a `StopIteration` with the result's text, and raises that."""

        def __setitem__(self, _: Any, pair: Any) -> None:
            self.result = pair[1]

        def __getitem__(self, _: Any) -> Any:
            return StopIteration(vars(self).pop("result"))

    def from_inner(self: Any) -> Any:
        inner, sent, self._sent = self._inner, self._sent, None
        try:
            if self._thrown and hasattr(inner, "throw"):
                return inner.throw(self._thrown.pop())
            if not self._thrown:
                return next(inner) if sent is None else inner.send(sent)
        except StopIteration as stop:
            self._sent = stop.value
        except BaseException as error:
            self._thrown.append(error)
        self._inner = None
        return names["END"]

    names["RETURNED"] = Returned()
    set_own_member(names["generator"], "_from_inner", from_inner)


def mend_files(cls: Any) -> None:
    """The engine's CSV writer cannot pause, so what it writes to an old file waits for the next flush."""
    put, close = cls._put, cls.close

    def put_or_hold(self: Any, data: Any) -> None:
        try:
            put(self, data)
        except NotImplementedError:
            if not self._unsent:
                raise

    def flush_and_close(self: Any) -> None:
        if not self.closed:
            self.flush()
        close(self)

    cls._put, cls.close = put_or_hold, flush_and_close
