"""Test cases and a text runner. A failure is reported by its last line, without a traceback."""

# compat: classes exceptions redirect
import sys
import time
from collections.abc import Iterable
from typing import Any

from _unit.assertions import Assertions

__all__ = ["TestCase", "TestLoader", "TestSuite", "TextTestRunner", "defaultTestLoader", "main"]

_classes: dict[str, Any] = {}


class TestResult:
    def __init__(self) -> None:
        self.testsRun = 0
        self.failures: list[tuple[Any, str]] = []
        self.errors: list[tuple[Any, str]] = []
        self.skipped: list[tuple[Any, str]] = []

    def wasSuccessful(self) -> bool:
        return len(self.failures + self.errors) == 0


class _Step:
    """Records an exception of its block as a failure of the test."""

    def __init__(self, test: Any, label: str = "") -> None:
        self._test = test
        self._label = label

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: Any, error: Any, trace: Any) -> bool:
        if isinstance(error, Exception):
            self._test._problems.append((self._label, error))
        return isinstance(error, Exception)


class TestCase(Assertions):
    def __init_subclass__(cls) -> None:
        _classes[cls.__name__] = cls

    def __init__(self, methodName: str = "runTest") -> None:
        self._testMethodName = methodName
        self._problems: list[tuple[str, Exception]] = []

    @classmethod
    def setUpClass(cls) -> None:
        pass

    @classmethod
    def tearDownClass(cls) -> None:
        pass

    def setUp(self) -> None:
        pass

    def tearDown(self) -> None:
        pass

    def subTest(self, msg: Any = None, **params: Any) -> _Step:
        values = ", ".join([f"{name}={value!r}" for name, value in params.items()])
        return _Step(self, ("" if msg is None else f" [{msg}]") + (f" ({values})" if values else "") or " (<subtest>)")

    def id(self) -> str:
        return f"__main__.{type(self).__name__}.{self._testMethodName}"

    def __str__(self) -> str:
        return f"{self._testMethodName} ({self.id()})"

    def _run(self) -> None:
        self._problems = []
        with _Step(self):
            self.setUp()
            with _Step(self):
                getattr(self, self._testMethodName)()
            self.tearDown()


class TestSuite:
    def __init__(self, tests: Iterable[Any] = ()) -> None:
        self._tests: list[TestCase] = []
        self.addTests(tests)

    def addTest(self, test: Any) -> None:
        self._tests += test._tests if isinstance(test, TestSuite) else [test]

    def addTests(self, tests: Iterable[Any]) -> None:
        for test in tests:
            self.addTest(test)

    def __iter__(self) -> Any:
        return iter(self._tests)


class TestLoader:
    def loadTestsFromTestCase(self, testCaseClass: Any) -> TestSuite:
        names = sorted({name for kind in testCaseClass.__mro__[:-1] for name in vars(kind) if name.startswith("test")})
        return TestSuite([testCaseClass(name) for name in names if callable(getattr(testCaseClass, name))])


defaultTestLoader = TestLoader()


class TextTestRunner:
    def __init__(self, stream: Any = None, *, verbosity: int = 1) -> None:
        self.stream = stream
        self.verbosity = verbosity

    def _say(self, text: str, verbosity: int | None = None) -> None:
        if verbosity in (None, min(self.verbosity, 2)):
            print(text, end="", file=sys.stderr if self.stream is None else self.stream)

    def _run_one(self, test: TestCase, result: TestResult) -> list[str]:
        self._say(f"{test} ... ", 2)
        test._run()
        result.testsRun += 1
        reports: list[str] = []
        for label, error in test._problems:
            word = "FAIL" if isinstance(error, AssertionError) else "ERROR"
            text = f"{type(error).__name__}: {error}\n"
            (result.failures if word == "FAIL" else result.errors).append((test, text))
            self._say(word[0], 1)
            self._say(("" if reports else "\n") + f"  {test}{label} ... {word}\n" if label else word + "\n", 2)
            reports.append(f"{'=' * 70}\n{word}: {test}{label}\n{'-' * 70}\n{text}\n")
        if not reports:
            self._say(".", 1)
            self._say("ok\n", 2)
        return reports

    def run(self, test: Any) -> TestResult:
        result, start = TestResult(), time.perf_counter()
        reports: list[str] = []
        tests = TestSuite([test])._tests
        kinds = [None, *[type(case) for case in tests], None]
        for index, case in enumerate(tests, 1):
            if kinds[index] is not kinds[index - 1]:
                case.setUpClass()
            reports += self._run_one(case, result)
            if kinds[index] is not kinds[index + 1]:
                case.tearDownClass()
        counts = [
            f"{name}={len(found)}"
            for name, found in (("failures", result.failures), ("errors", result.errors))
            if found
        ]
        verdict = f"FAILED ({', '.join(counts)})" if counts else "OK" if tests else "NO TESTS RAN"
        ran = f"Ran {len(tests)} test{'' if len(tests) == 1 else 's'} in {time.perf_counter() - start:.3f}s"
        self._say(("\n" if self.verbosity > 0 else "") + "".join(reports) + f"{'-' * 70}\n{ran}\n\n{verdict}\n")
        return result


class main:
    def __init__(self, *, argv: Any = None, exit: bool = True, verbosity: int = 1, testRunner: Any = None) -> None:
        if argv is not None and any(word != "-v" for word in argv[1:]):
            raise NotImplementedError("unittest.main() does not support these arguments; pass argv=['']")
        suite = TestSuite([defaultTestLoader.loadTestsFromTestCase(_classes[name]) for name in sorted(_classes)])
        runner = testRunner or TextTestRunner(verbosity=2 if "-v" in (argv or ()) else verbosity)
        self.result = runner.run(suite)
        if exit:
            sys.exit(0 if self.result.wasSuccessful() else 1)
