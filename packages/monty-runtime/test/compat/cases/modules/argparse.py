import argparse
import contextlib
import io


def positive(text):
    if int(text) <= 0:
        raise argparse.ArgumentTypeError("must be positive")
    return int(text)


parser = argparse.ArgumentParser(prog="tool", description="Converts files.")
parser.add_argument("sources", nargs="+", help="what to read")
parser.add_argument("target")
parser.add_argument("-n", "--max-rows", type=positive, default="10")
parser.add_argument("--mode", choices=["fast", "exact"], default="fast")
parser.add_argument("-v", action="count", default=0)
parser.add_argument("--dry-run", action="store_true")
parser.add_argument("--tag", action="append", dest="tags")
parser.add_argument("--range", nargs=2, type=float)
for line in [
    "a b",
    "a b c -vvn5 --dry --mode=exact",
    "--tag x --tag y --range -1 2.5 a b",
    "a",
    "a b -n",
    "a b -n x",
    "a b -n 0",
    "a b --m 1",
    "a b --range 1",
    "a b --other",
]:
    errors = io.StringIO()
    try:
        with contextlib.redirect_stderr(errors):
            print(parser.parse_args(line.split()))
    except SystemExit as stop:
        print(stop.code, errors.getvalue().splitlines()[-1])
optional = argparse.ArgumentParser()
optional.add_argument("name", nargs="?", default="world")
optional.add_argument("rest", nargs="*")
print(vars(optional.parse_args([])), optional.parse_args(["x", "y"]).rest)
