"""`math` over iterators that may ask the host, and over integers of the script's own classes."""

from typing import Any

from _interpreter import call_native, takes_over
from core.consumers import drain
from core.values import has_special, index_of


@takes_over("math.dist", "math.fsum", "math.prod", "math.sumprod")
def of_sequences(native: Any, /, *args: Any, **kwargs: Any) -> Any:
    return drain(native, *args, **kwargs)


@takes_over("math.comb", "math.factorial", "math.gcd", "math.isqrt", "math.lcm", "math.perm")
def of_integers(native: Any, /, *args: Any) -> Any:
    return call_native(native, [index_of(it) if has_special(it, "__index__") else it for it in args], {})
