"""The checks of a `TestCase`. A failure's message names the values, without CPython's diff of them."""

# compat: classes exceptions order truth
import re
from collections.abc import Callable
from typing import Any

__all__ = ["Assertions"]


def _require(holds: object, problem: str, msg: Any) -> None:
    if not holds:
        raise AssertionError(problem if msg is None else f"{problem} : {msg}")


def _of_one(test: Callable[[Any], Any], problem: str) -> Any:
    return lambda _self, value, msg=None: None if test(value) else _require(False, problem.format(value), msg)


def _of_two(test: Callable[[Any, Any], Any], problem: str) -> Any:
    return lambda _self, a, b, msg=None: None if test(a, b) else _require(False, problem.format(a, b), msg)


def _same_items(a: Any, b: Any) -> bool:
    left, right = list(a), list(b)
    return len(left) == len(right) and all(left.count(item) == right.count(item) for item in left)


class _Raises:
    def __init__(self, expected: Any, pattern: Any, msg: Any) -> None:
        self.expected = expected
        self._pattern = pattern
        self._msg = msg

    def __enter__(self) -> "_Raises":
        return self

    def __exit__(self, kind: Any, error: Any, trace: Any) -> bool:
        _require(error is not None, f"{getattr(self.expected, '__name__', self.expected)} not raised", self._msg)
        if not isinstance(error, self.expected):
            return False
        self.exception = error
        _require(re.search(self._pattern, str(error)), f'"{self._pattern}" does not match "{error}"', self._msg)
        return True


class Assertions:
    assertTrue = _of_one(lambda value: bool(value), "{!r} is not true")
    assertFalse = _of_one(lambda value: not value, "{!r} is not false")
    assertIsNone = _of_one(lambda value: value is None, "{!r} is not None")
    assertIsNotNone = _of_one(lambda value: value is not None, "unexpectedly None")
    assertEqual = _of_two(lambda a, b: a == b, "{!r} != {!r}")
    assertListEqual = _of_two(lambda a, b: isinstance(a, list) and a == b, "{!r} != {!r}")
    assertDictEqual = _of_two(lambda a, b: isinstance(a, dict) and a == b, "{!r} != {!r}")
    assertCountEqual = _of_two(_same_items, "Element counts were not equal: {!r} != {!r}")
    assertNotEqual = _of_two(lambda a, b: a != b, "{!r} == {!r}")
    assertIs = _of_two(lambda a, b: a is b, "{!r} is not {!r}")
    assertIsNot = _of_two(lambda a, b: a is not b, "unexpectedly identical: {!r}")
    assertIn = _of_two(lambda a, b: a in b, "{!r} not found in {!r}")
    assertNotIn = _of_two(lambda a, b: a not in b, "{!r} unexpectedly found in {!r}")
    assertIsInstance = _of_two(lambda a, b: isinstance(a, b), "{!r} is not an instance of {!r}")
    assertLess = _of_two(lambda a, b: a < b, "{!r} not less than {!r}")
    assertLessEqual = _of_two(lambda a, b: a <= b, "{!r} not less than or equal to {!r}")
    assertGreater = _of_two(lambda a, b: a > b, "{!r} not greater than {!r}")
    assertGreaterEqual = _of_two(lambda a, b: a >= b, "{!r} not greater than or equal to {!r}")
    assertRegex = _of_two(lambda a, b: re.search(b, a), "Regex didn't match: {1!r} not found in {0!r}")

    def fail(self, msg: Any = None) -> None:
        raise AssertionError(msg)

    def assertAlmostEqual(self, first: Any, second: Any, places: int = 7, msg: Any = None, delta: Any = None) -> None:
        if first != second:
            gap = abs(first - second)
            holds, bound = (
                (round(gap, places) == 0, f"{places} places") if delta is None else (gap <= delta, f"{delta!r} delta")
            )
            _require(holds, f"{first!r} != {second!r} within {bound} ({gap!r} difference)", msg)

    def assertRaises(self, expected: Any, /, *args: Any, **options: Any) -> Any:
        return self.assertRaisesRegex(expected, "", *args, **options)

    def assertRaisesRegex(self, expected: Any, pattern: Any, /, *args: Any, **options: Any) -> Any:
        if not args:
            return _Raises(expected, pattern, options.get("msg"))
        with _Raises(expected, pattern, None):
            args[0](*args[1:], **options)
