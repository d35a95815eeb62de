import difflib
import random


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


random.seed(4)
for _ in range(10):
    a, b = ["".join(random.choices("abc ", k=random.randrange(12))) for _ in range(2)]
    matcher = difflib.SequenceMatcher(random.choice([None, str.isspace]), a, b)
    print(matcher.ratio(), matcher.quick_ratio(), matcher.real_quick_ratio(), matcher.get_opcodes())
a, b = ["".join(random.choices("abcdefghijklmnopqrstuvwxyz     ", k=220)) for _ in range(2)]
print(difflib.SequenceMatcher(None, a, b).ratio(), difflib.SequenceMatcher(None, a, b, autojunk=False).ratio())
matcher = difflib.SequenceMatcher(a=[1, 2, 3, 4], b=[2, 3, 5])
print(matcher.find_longest_match(), matcher.get_matching_blocks())
print(difflib.get_close_matches("appel", ["ape", "apple", "peach", "apply"]), difflib.get_close_matches("x", []))
attempt(difflib.get_close_matches, "a", ["a"], n=0)
attempt(difflib.get_close_matches, "a", ["a"], cutoff=2)

old = [f"line {n}\n" for n in range(14)]
new = ["first\n", *old[:3], "line 3!\n", *old[4:12], "other\n"]
print("".join(difflib.unified_diff(old, new, "a", "b", "Monday", n=1)))
print("".join(difflib.context_diff(old, new, "a", "b", n=2)))
print("".join(difflib.ndiff(old, new)), list(difflib.restore(difflib.ndiff(old, new), 2)) == new)
print(list(difflib.unified_diff([], ["a"], lineterm="")), list(difflib.unified_diff(old, old)))
print(list(difflib.Differ().compare("the quick brown fox".split(), "the quack fox jumps".split())))
attempt(lambda: list(difflib.unified_diff([1], [2])))
