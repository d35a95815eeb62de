"""The methods of the other types in the engine's modules, so that they can be read without being called."""

from typing import Any

from _interpreter import extends, instance_dict, make_method


@extends("decimal.Decimal")
class Decimal:
    NATIVE = """adjusted as_integer_ratio as_tuple canonical compare compare_signal compare_total compare_total_mag
    conjugate copy_abs copy_negate copy_sign exp fma is_canonical is_finite is_infinite is_nan is_normal is_qnan
    is_signed is_snan is_subnormal is_zero ln log10 logb logical_and logical_invert logical_or logical_xor max max_mag
    min min_mag next_minus next_plus next_toward normalize number_class quantize radix remainder_near rotate
    same_quantum scaleb shift sqrt to_eng_string to_integral to_integral_exact to_integral_value __abs__ __add__
    __bool__ __ceil__ __divmod__ __eq__ __float__ __floor__ __floordiv__ __format__ __ge__ __gt__ __hash__ __int__
    __le__ __lt__ __mod__ __mul__ __ne__ __neg__ __pos__ __pow__ __radd__ __rdivmod__ __repr__ __rfloordiv__ __rmod__
    __rmul__ __round__ __rpow__ __rsub__ __rtruediv__ __str__ __sub__ __truediv__ __trunc__"""
    NATIVE_CLASS = "from_float from_number"

    def __reduce__(self: Any) -> Any:
        return (type(self), (str(self),))


@extends("decimal.Context")
class Context:
    NATIVE = """Etiny Etop abs add canonical clear_flags clear_traps compare compare_signal compare_total
    compare_total_mag copy copy_abs copy_decimal copy_negate copy_sign create_decimal create_decimal_from_float divide
    divide_int divmod exp fma is_canonical is_finite is_infinite is_nan is_normal is_qnan is_signed is_snan is_subnormal
    is_zero ln log10 logb logical_and logical_invert logical_or logical_xor max max_mag min min_mag minus multiply
    next_minus next_plus next_toward normalize number_class plus power quantize radix remainder remainder_near rotate
    same_quantum scaleb shift sqrt subtract to_eng_string to_integral to_integral_exact to_integral_value
    to_sci_string"""

    def __copy__(self: Any) -> Any:
        return self.copy()

    def __reduce__(self: Any) -> Any:
        signals = [[signal for signal, is_set in table.items() if is_set] for table in (self.flags, self.traps)]
        return (type(self), (self.prec, self.rounding, self.Emin, self.Emax, self.capitals, self.clamp, *signals))


@extends("random.Random")
class Random:
    NATIVE = """betavariate binomialvariate choice choices expovariate gammavariate gauss getrandbits getstate
    lognormvariate normalvariate paretovariate randbytes randint random randrange sample seed setstate shuffle
    triangular uniform vonmisesvariate weibullvariate"""

    def __reduce__(self: Any) -> Any:
        return (type(self), (), self.getstate())

    def __setstate__(self: Any, state: Any, /) -> None:
        self.setstate(state)


@extends("_hashlib.HASH", "_hashlib.HASHXOF", "_blake2.blake2b", "_blake2.blake2s")
class Hash:
    NATIVE = "copy digest hexdigest update"


@extends("_csv.writer", "csv.DictWriter")
class Writer:
    NATIVE = "writerow writerows"


@extends("_csv.reader", "csv.DictReader")
class Reader:
    NATIVE = "__iter__ __next__"


@extends("functools.partial")
class Partial:
    NATIVE = "__call__"


def _as_wrapped(name: str) -> property:
    return property(
        lambda self: instance_dict(self).get(name, getattr(self.__wrapped__, name)),
        lambda self, value: instance_dict(self).update({name: value}),
    )


@extends("functools._lru_cache_wrapper")
class Cached:
    NATIVE = "__call__ cache_clear cache_info cache_parameters"
    __module__ = _as_wrapped("__module__")
    __name__ = _as_wrapped("__name__")
    __qualname__ = _as_wrapped("__qualname__")
    __doc__ = _as_wrapped("__doc__")

    def __get__(self: Any, instance: Any, owner: Any = None, /) -> Any:

        return self if instance is None else make_method(self, instance)
