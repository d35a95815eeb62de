"""What CPython's `types` asks of C."""

from typing import Any

from _interpreter import builtin_type
from core.coroutines import as_coroutine as _as_coroutine
from core.functions import code as CodeType
from core.functions import frame as FrameType
from core.proxies import mappingproxy as MappingProxyType

__all__ = [
    "AsyncGeneratorType",
    "BuiltinFunctionType",
    "BuiltinMethodType",
    "CellType",
    "ClassMethodDescriptorType",
    "CodeType",
    "CoroutineType",
    "EllipsisType",
    "FrameType",
    "FunctionType",
    "GeneratorType",
    "GenericAlias",
    "GetSetDescriptorType",
    "LambdaType",
    "MappingProxyType",
    "MemberDescriptorType",
    "MethodDescriptorType",
    "MethodType",
    "MethodWrapperType",
    "ModuleType",
    "NoneType",
    "NotImplementedType",
    "SimpleNamespace",
    "TracebackType",
    "UnionType",
    "WrapperDescriptorType",
]

AsyncGeneratorType = builtin_type("async_generator")
BuiltinFunctionType = BuiltinMethodType = MethodWrapperType = type(len)
CellType = builtin_type("cell")
CoroutineType = builtin_type("coroutine")
EllipsisType = type(...)
FunctionType = LambdaType = builtin_type("function")
GeneratorType = type(it for it in "")
GenericAlias = builtin_type("types.GenericAlias")
GetSetDescriptorType = MemberDescriptorType = builtin_type("member_descriptor")
MethodDescriptorType = ClassMethodDescriptorType = WrapperDescriptorType = builtin_type("method_descriptor")
MethodType = builtin_type("method")
ModuleType = builtin_type("module")
NoneType = type(None)
NotImplementedType = type(NotImplemented)
TracebackType = builtin_type("traceback")
UnionType = builtin_type("typing.Union")
_being_shown: set[int] = set()


class SimpleNamespace:
    __module__ = "types"

    def __init__(self, mapping: Any = (), /, **attributes: Any) -> None:
        vars(self).update(mapping, **attributes)

    def __eq__(self, other: object) -> bool:
        return vars(self) == vars(other) if isinstance(other, SimpleNamespace) else NotImplemented

    def __replace__(self, /, **changes: Any) -> Any:
        return type(self)(**{**vars(self), **changes})

    def __repr__(self) -> str:
        name = "namespace" if type(self) is SimpleNamespace else type(self).__name__
        if id(self) in _being_shown:
            return f"{name}(...)"
        _being_shown.add(id(self))
        try:
            return f"{name}({', '.join([f'{key}={value!r}' for key, value in vars(self).items()])})"
        finally:
            _being_shown.discard(id(self))


def _coroutine(function: Any) -> Any:
    from functools import wraps

    @wraps(function)
    def start(*args: Any, **kwargs: Any) -> Any:
        result = function(*args, **kwargs)
        return _as_coroutine(result) if type(result) is GeneratorType else result

    return start
