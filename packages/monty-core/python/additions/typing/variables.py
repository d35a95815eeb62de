"""Type variables, and other names for types."""

from typing import Any

from additions.sys.process import _getframemodulename
from additions.typing.forms import Form, NoDefault, Unpack, Variable
from core.annotations import TypeAliasType

__all__ = ["AnyStr", "NewType", "ParamSpec", "TypeAliasType", "TypeVar", "TypeVarTuple"]


class _Variable(Variable):
    # `def f[T: Bound = Default]` evaluates each when it is first read. These give a list of one.
    _compute_bound: Any = None
    _compute_default: Any = None

    def __init__(
        self,
        name: str,
        *constraints: Any,
        bound: Any = None,
        default: Any = NoDefault,
        covariant: bool = False,
        contravariant: bool = False,
        infer_variance: bool = False,
    ) -> None:
        if len(constraints) == 1:
            raise TypeError("A single constraint is not allowed")
        self.__name__ = name
        self._constraints = constraints
        self._bound = bound
        self._default = default
        self.__covariant__ = covariant
        self.__contravariant__ = contravariant
        self.__infer_variance__ = infer_variance

    def _limits(self) -> tuple[Any, tuple[Any, ...]]:
        if self._compute_bound is not None:
            (value,), self._compute_bound = self._compute_bound(), None
            self._bound, self._constraints = (None, value) if isinstance(value, tuple) else (value, ())
        return self._bound, self._constraints

    @property
    def __bound__(self) -> Any:
        return self._limits()[0]

    @property
    def __constraints__(self) -> tuple[Any, ...]:
        return self._limits()[1]

    @property
    def __default__(self) -> Any:
        if self._compute_default is not None:
            (self._default,), self._compute_default = self._compute_default(), None
        return self._default

    def has_default(self) -> bool:
        return self._compute_default is not None or self._default is not NoDefault

    def __repr__(self) -> str:
        sign = "+" if self.__covariant__ else "-" if self.__contravariant__ else "~"
        return self.__name__ if self.__infer_variance__ or isinstance(self, TypeVarTuple) else sign + self.__name__


class TypeVar(_Variable):
    pass


class ParamSpec(_Variable):
    @property
    def args(self) -> Any:
        return TypeVar(f"{self.__name__}.args", infer_variance=True)

    @property
    def kwargs(self) -> Any:
        return TypeVar(f"{self.__name__}.kwargs", infer_variance=True)


class TypeVarTuple(_Variable):
    def __iter__(self) -> Any:
        yield Unpack[self]


class NewType(Form):
    def __init__(self, name: str, tp: Any) -> None:
        self.__name__ = name
        self.__supertype__ = tp
        self.__module__ = _getframemodulename()

    def __call__(self, value: Any, /) -> Any:
        return value

    def __repr__(self) -> str:
        return f"{self.__module__}.{self.__name__}"


AnyStr = TypeVar("AnyStr", bytes, str)
