"""`SimpleNamespace`, and names for the interpreter's types."""

from typing import Any

from runtime.attributes import FUNCTION

__all__ = ["FunctionType", "LambdaType", "NoneType", "SimpleNamespace"]

FunctionType = LambdaType = FUNCTION
NoneType = type(None)


class SimpleNamespace:
    """Lists its own attributes, since `__repr__` cannot ask the session for them."""

    __monty_listed__: dict[str, Any]

    def __init__(self, /, **attributes: Any) -> None:
        object.__setattr__(self, "__monty_listed__", {})
        for name, value in attributes.items():
            self.__setattr__(name, value)

    def __setattr__(self, name: str, value: Any) -> None:
        self.__monty_listed__[name] = value
        object.__setattr__(self, name, value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SimpleNamespace) and self.__monty_listed__ == other.__monty_listed__

    def __repr__(self) -> str:
        return f"namespace({', '.join([f'{name}={value!r}' for name, value in self.__monty_listed__.items()])})"
