"""Annotations, which are kept as text until they are read, and type parameters."""

from typing import Any

from _interpreter import (
    caller_info,
    cell_contents,
    compile_source,
    function_info,
    get_field,
    instance_dict,
    loaded_modules,
    own_member,
    own_names,
    set_field,
    set_own_member,
)
from additions.typing.forms import Form, ForwardRef
from additions.typing.generics import Generic
from additions.typing.variables import ParamSpec, TypeVar, TypeVarTuple
from core.aliases import alias_of
from core.scopes import find_in_mapping
from core.values import is_class

# A class's `__annotate_func__` keeps the text, and the variables that it mentions, in fields that functions do not use.
_TEXTS = 8
_VARIABLES = 9
# The formats of `annotationlib`. In the second, a name that is not defined yet gives a `ForwardRef`.
VALUE = 1
FORWARDREF = 3


def _value_of(text: str, scope: Any, names: dict[str, Any], format: int) -> Any:
    evaluate = compile_source(f"({text},)[0]" if text.startswith("*") else f"({text})", "<string>", "eval", scope, True)
    missing: dict[str, Any] = {}
    while True:
        try:
            return evaluate(names | missing)
        except Exception as error:
            name = error.name if isinstance(error, NameError) else None
            if format != FORWARDREF or not (name or missing):
                raise
            if not name or name in missing:
                return ForwardRef(text)
            missing[name] = ForwardRef(name)


def _annotator(scope: Any) -> Any:
    texts: dict[str, str] = {}
    variables: dict[str, Any] = {}

    def __annotate__(format: int = VALUE, members: Any = (), /) -> dict[str, Any]:
        names = {**variables, **dict(members)}
        return {name: _value_of(text, scope, names, format) for name, text in texts.items()}

    set_field(__annotate__, _TEXTS, texts)
    set_field(__annotate__, _VARIABLES, variables)
    return __annotate__


def note(names: Any, name: str, text: str) -> None:
    found = find_in_mapping(names, "__annotate_func__")
    annotate = found[0] if found else _annotator(caller_info("globals", 0))
    if not found:
        names["__annotate_func__"] = annotate
    get_field(annotate, _TEXTS)[name] = text
    outer = caller_info("locals", 1)
    if type(outer) is dict:
        get_field(annotate, _VARIABLES).update({key: value for key, value in outer.items() if key in text})


def note_text(names: Any, name: str, text: str) -> None:
    if not find_in_mapping(names, "__annotations__"):
        names["__annotations__"] = {}
    names["__annotations__"][name] = text


def _stored(cls: Any) -> Any:
    return own_member(cls, "__annotations__", own_member(cls, "__annotations_cache__", None))


def annotation_texts(cls: Any) -> Any:
    """A class's own annotations, with none evaluated. Those that were assigned may be any value."""
    stored = _stored(cls)
    if isinstance(stored, dict):
        return stored
    return get_field(own_member(cls, "__annotate_func__", None), _TEXTS) or {}


def _class_scope(cls: Any, hidden: Any) -> dict[str, Any]:
    members = {name: own_member(cls, name, None) for name in own_names(cls) if name not in hidden}
    return {**{parameter.__name__: parameter for parameter in cls.__type_params__}, **members}


def class_annotations(cls: Any, format: int = VALUE) -> Any:
    stored = _stored(cls)
    if stored is not None:
        return stored
    annotate = own_member(cls, "__annotate_func__", None)
    texts = get_field(annotate, _TEXTS)
    if texts is None:
        values = {} if annotate is None else annotate(VALUE)
    else:
        # A slot or a default often has the name of its own type, as in `date: date = None`.
        members = _class_scope(cls, texts)
        try:
            values = annotate(VALUE, members)
        except NameError:
            if format != FORWARDREF:
                raise
            return annotate(FORWARDREF, members)
    set_own_member(cls, "__annotations_cache__", values)
    return values


def _enclosing_class(function: Any) -> Any:
    """The class that a method's qualified name leads to. There is no way to one that is inside a function."""
    *path, _ = function_info(function, "qualname").split(".")
    found = function.__globals__.get(path[0]) if path else None
    for name in path[1:]:
        found = own_member(found, name, None) if is_class(found) else None
    return found if is_class(found) else None


def function_annotations(function: Any, format: int = VALUE) -> dict[str, Any]:
    texts = function_info(function, "annotations") or []
    if not texts or function_info(function, "has_text_annotations"):
        return dict(texts)
    cls = _enclosing_class(function)
    names = {} if cls is None else _class_scope(cls, ())
    names |= {parameter.__name__: parameter for parameter in function.__type_params__}
    for name, cell in function_info(function, "closure") or []:
        try:
            names[name] = cell_contents(cell)
        except ValueError:
            pass
    return {name: _value_of(text, function_info(function, "globals"), names, format) for name, text in texts}


def named_in(module: str, text: str) -> Any:
    """What a dotted name means in a module, or else a `ForwardRef`."""
    scope = None if module == "__main__" else instance_dict(loaded_modules().get(module)) or {}
    is_name = all([part.isidentifier() for part in text.split(".")])
    try:
        return _value_of(text, scope, {}, VALUE) if is_name else ForwardRef(text)
    except (NameError, AttributeError, SyntaxError):
        return ForwardRef(text)


class TypeAliasType(Form):
    __module__ = "typing"

    def __init__(self, name: str, value: Any, *, type_params: tuple[Any, ...] = ()) -> None:
        self.__name__, self.__type_params__, self.__parameters__ = name, type_params, type_params
        self._value = value
        self._compute: Any = None

    @property
    def __value__(self) -> Any:
        if self._compute is not None:
            self._value, self._compute = self._compute(), None
        return self._value

    def __repr__(self) -> str:
        return self.__name__

    def __getitem__(self, arguments: Any) -> Any:
        if not self.__type_params__:
            raise TypeError("Only generic type aliases are subscriptable")
        return alias_of(self, arguments)


def type_alias(compute: Any, parameters: tuple[Any, ...]) -> TypeAliasType:
    alias = TypeAliasType(function_info(compute, "name"), None, type_params=parameters)
    alias._compute = compute
    return alias


def type_parameter(kind: str, name: str, bound: Any, default: Any) -> Any:
    if kind == "TypeVarTuple":
        parameter: Any = TypeVarTuple(name)
    else:
        parameter = (TypeVar if kind == "TypeVar" else ParamSpec)(name, infer_variance=True)
    parameter._compute_bound, parameter._compute_default = bound, default
    return parameter


def generic_base(parameters: tuple[Any, ...]) -> Any:
    return Generic.__class_getitem__(parameters)


def with_type_parameters(made: Any, parameters: tuple[Any, ...]) -> Any:
    if is_class(made):
        set_own_member(made, "__type_params__", parameters)
    else:
        made.__type_params__ = parameters
    return made
