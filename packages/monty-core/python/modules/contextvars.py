"""Variables that each task has its own values for."""

from typing import Any

from additions.asyncio.tasks import CONTEXT
from core.values import MISSING

__all__ = ["Context", "ContextVar", "Token", "copy_context"]


class Token:
    MISSING: Any = object()

    def __init__(self, var: "ContextVar", old_value: Any) -> None:
        self.var = var
        self.old_value = old_value
        self._is_used = False

    def __enter__(self) -> "Token":
        return self

    def __exit__(self, *error: object) -> None:
        self.var.reset(self)


class ContextVar:
    def __init__(self, name: str, *, default: Any = MISSING) -> None:
        self.name = name
        self._default = default

    def __class_getitem__(cls, key: Any) -> Any:
        return cls

    def get(self, default: Any = MISSING, /) -> Any:
        value = CONTEXT[0].get(self, self._default if default is MISSING else default)
        if value is MISSING:
            raise LookupError(self)
        return value

    def set(self, value: Any, /) -> Token:
        token = Token(self, CONTEXT[0].get(self, Token.MISSING))
        CONTEXT[0] = {**CONTEXT[0], self: value}
        return token

    def reset(self, token: Token, /) -> None:
        if token._is_used:
            raise RuntimeError(f"{token!r} has already been used once")
        if token.var is not self:
            raise ValueError(f"{token!r} was created by a different ContextVar")
        token._is_used = True
        CONTEXT[0] = {var: it for var, it in {**CONTEXT[0], self: token.old_value}.items() if it is not Token.MISSING}

    def __repr__(self) -> str:
        default = "" if self._default is MISSING else f" default={self._default!r}"
        return f"<ContextVar name={self.name!r}{default} at {id(self):#x}>"


class Context:
    def __init__(self) -> None:
        self._values: dict[ContextVar, Any] = {}

    def run(self, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        outer, CONTEXT[0] = CONTEXT[0], self._values
        try:
            return function(*args, **kwargs)
        finally:
            self._values, CONTEXT[0] = CONTEXT[0], outer

    def copy(self) -> "Context":
        made = Context()
        made._values = self._values
        return made

    def __getattr__(self, name: str) -> Any:
        if name not in ("get", "items", "keys", "values"):
            raise AttributeError(f"'Context' object has no attribute '{name}'")
        return getattr(self._values, name)

    def __getitem__(self, var: ContextVar) -> Any:
        return self._values[var]

    def __iter__(self) -> Any:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)


def copy_context() -> Context:
    made = Context()
    made._values = CONTEXT[0]
    return made
