"""`int`, `bool`, `float` and `complex`."""

from typing import Any

from _interpreter import extends, overrides, unwrap
from core.values import has_special, index_of, made, type_name


def _ordered(data: bytes, byteorder: str) -> bytes:
    if byteorder not in ("big", "little"):
        raise ValueError("byteorder must be either 'little' or 'big'")
    return data if byteorder == "big" else data[::-1]


@extends("int", "float", "complex")
class Number:
    NATIVE = """__add__ __radd__ __sub__ __rsub__ __mul__ __rmul__ __truediv__ __rtruediv__ __pow__ __rpow__ __neg__
    __pos__ __abs__ __bool__ __eq__ __ne__ __hash__ __repr__ __format__"""

    def __getnewargs__(self: Any) -> tuple[Any]:
        return (+unwrap(self),)


@extends("int", "float")
class Real:
    NATIVE = """__floordiv__ __rfloordiv__ __mod__ __rmod__ __divmod__ __rdivmod__ __lt__ __le__ __gt__ __ge__ __int__
    __float__ __round__ __floor__ __ceil__ __trunc__"""

    real = property(lambda number: +unwrap(number))
    imag = property(lambda number: 0 if isinstance(number, int) else 0.0)

    def conjugate(self: Any) -> Any:
        return +unwrap(self)

    def is_integer(self: Any) -> Any:
        return unwrap(self) % 1 == 0


@extends("int")
class Int:
    NATIVE = """__and__ __rand__ __or__ __ror__ __xor__ __rxor__ __lshift__ __rlshift__ __rshift__ __rrshift__
    __invert__ __index__"""

    numerator = property(lambda number: +unwrap(number))
    denominator = property(lambda number: 1)

    def __new__(cls: Any, /, *args: Any, **kwargs: Any) -> Any:
        if cls is bool:
            raise TypeError("int.__new__(bool) is not safe, use bool.__new__()")
        return made(cls, int, int(*args, **kwargs))

    def as_integer_ratio(self: Any) -> tuple[int, int]:
        return +unwrap(self), 1

    def bit_length(self: Any) -> int:
        return len(f"{abs(unwrap(self)):b}") if unwrap(self) else 0

    def bit_count(self: Any) -> int:
        return f"{abs(unwrap(self)):b}".count("1")

    def to_bytes(self: Any, length: Any = 1, byteorder: str = "big", *, signed: bool = False) -> bytes:
        number, length = +unwrap(self), index_of(length)
        if length < 0:
            raise ValueError("length argument must be non-negative")
        if number < 0 and not signed:
            raise OverflowError("can't convert negative int to unsigned")
        size = 1 << 8 * length
        if not (-size <= 2 * number < size if signed else number < size):
            raise OverflowError("int too big to convert")
        return _ordered(bytes.fromhex(f"{number % size:x}".zfill(2 * length)) if length else b"", byteorder)

    @classmethod
    def from_bytes(cls: Any, bytes: Any, byteorder: str = "big", *, signed: bool = False) -> Any:
        data = _ordered(_as_bytes(bytes), byteorder)
        number = int(data.hex() or "0", 16)
        return cls(number - (1 << 8 * len(data)) if signed and data and data[0] > 127 else number)


def _as_bytes(data: Any) -> Any:
    if isinstance(data, (int, str)):
        raise TypeError(f"cannot convert '{type_name(data)}' object to bytes")
    return data if type(data) is bytes else unwrap(bytes(data))


@extends("bool")
class Bool:
    NATIVE = "__repr__ __and__ __rand__ __or__ __ror__ __xor__ __rxor__"

    def __new__(cls: Any, /, *args: Any) -> Any:
        return bool(*args)


def _ratio(number: float) -> tuple[int, int]:
    if number != number:
        raise ValueError("cannot convert NaN to integer ratio")
    if number - number != 0:
        raise OverflowError("cannot convert Infinity to integer ratio")
    denominator = 1
    while number % 1:
        number, denominator = number * 2, denominator * 2
    return int(number), denominator


def _from_hex(given: str) -> float:
    text = given.strip().lower()
    sign, text = -1.0 if text.startswith("-") else 1.0, text[1:] if text.startswith(("+", "-")) else text
    if text in ("inf", "infinity", "nan"):
        return sign * float(text)
    digits, mark, power = text.removeprefix("0x").partition("p")
    whole, _, fraction = digits.partition(".")
    is_power = not mark or (power[1:] if power.startswith(("+", "-")) else power).isdecimal()
    if not (whole + fraction) or (whole + fraction).strip("0123456789abcdef") or not is_power:
        raise ValueError("invalid hexadecimal floating-point string")
    mantissa, exponent = int(whole + fraction, 16), int(power or "0") - 4 * len(fraction)
    size = mantissa.bit_length() + exponent
    if not mantissa or size < -1075:
        return sign * 0.0
    if size > 1024:
        raise OverflowError("hexadecimal value too large to represent as a float")
    return sign * (float(mantissa << exponent) if exponent >= 0 else mantissa / (1 << -exponent))


@extends("float")
class Float:
    def __new__(cls: Any, /, *args: Any, **kwargs: Any) -> Any:
        return made(cls, float, float(*args, **({} if overrides(cls, "__init__") else kwargs)))

    def as_integer_ratio(self: Any) -> tuple[int, int]:
        return _ratio(unwrap(self))

    def hex(self: Any) -> str:
        number = unwrap(self)
        if number - number != 0:
            return repr(number)
        sign = "-" if repr(number).startswith("-") else ""
        if not number:
            return f"{sign}0x0.0p+0"
        top, bottom = _ratio(abs(number))
        exponent = max(top.bit_length() - bottom.bit_length(), -1022)
        digits = f"{(top << 1100 + 52 - exponent) // (bottom << 1100):014x}"
        return f"{sign}0x{digits[0]}.{digits[1:]}p{exponent:+d}"

    @classmethod
    def fromhex(cls: Any, text: str, /) -> Any:
        return cls(_from_hex(text))

    @classmethod
    def from_number(cls: Any, number: Any, /) -> Any:
        if not has_special(number, "__float__") and not has_special(number, "__index__"):
            raise TypeError(f"must be real number, not {type_name(number)}")
        return cls(float(number))


@extends("complex")
class Complex:
    NATIVE = "conjugate"
    NATIVE_CLASS = "from_number"

    def __new__(cls: Any, /, *args: Any, **kwargs: Any) -> Any:
        return made(cls, complex, complex(*args, **kwargs))

    def __complex__(self: Any) -> Any:
        return unwrap(self)
