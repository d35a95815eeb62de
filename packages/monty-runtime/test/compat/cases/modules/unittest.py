import io
import re
import unittest


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


class Passing(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.shared = [1, 2]

    def setUp(self):
        print("before", self.id())

    def tearDown(self):
        print("after")

    def test_values(self):
        self.assertEqual(self.shared, [1, 2])
        self.assertCountEqual("aab", "aba")
        self.assertAlmostEqual(0.1 + 0.2, 0.3)

    def test_errors(self):
        with self.assertRaisesRegex(ValueError, "invalid") as caught:
            int("x")
        print(caught.exception)
        self.assertRaises((KeyError, IndexError), lambda key: {}[key], 1)


class Failing(unittest.TestCase):
    def test_parts(self):
        for n in range(3):
            with self.subTest(n=n):
                self.assertEqual(n, 1)

    def test_crash(self):
        return 1 / 0


for verbosity in range(3):
    for case in (Passing, Failing):
        stream = io.StringIO()
        result = unittest.TextTestRunner(stream, verbosity=verbosity).run(unittest.TestLoader().loadTestsFromTestCase(case))
        print(result.testsRun, len(result.failures), len(result.errors), result.wasSuccessful())
        report = re.sub(r"(?m)^Traceback.*\n(  .*\n)+|^(ZeroDivisionError).*|in \d+\.\d+s", "", stream.getvalue())
        print(report)

check = unittest.TestCase()
attempt(check.assertTrue, [], "why")
attempt(check.assertIsNone, 0)
attempt(check.assertIn, 1, [2])
attempt(check.assertGreater, 1, 2)
attempt(check.assertNotEqual, "a", "a")
attempt(check.assertAlmostEqual, 1.0, 1.5, delta=0.25)
attempt(check.assertRegex, "abc", "d")
attempt(check.fail, "stop")
