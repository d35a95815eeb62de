# piece: wraps
import functools
def logged(function):
    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        wrapper.calls += 1
        print("calling", function.__name__)
        return function(*args, **kwargs)
    wrapper.calls = 0
    return wrapper
@logged
@functools.lru_cache(maxsize=None)
def add(a, b):
    return a + b
class Service:
    @logged
    def run(self):
        return 1
    @functools.cache
    def cached(self, n):
        print("computing")
        return n
service = Service()
print(add(1, 2), add.__name__, add.calls, service.run(), service.cached(1), service.cached(1))
# piece: total_ordering and cmp_to_key
from functools import cmp_to_key, total_ordering
@total_ordering
class Rank:
    def __init__(self, n):
        self.n = n
    def __eq__(self, other):
        return self.n == other.n
    def __gt__(self, other):
        return self.n > other.n
print([(a < b, a <= b, a > b, a >= b) for a, b in [(Rank(1), Rank(n)) for n in (0, 1, 2)]])
print(sorted(["9", "34", "3"], key=cmp_to_key(lambda a, b: int(b + a) - int(a + b))))
# piece: cached_property
from functools import cached_property
class Report:
    @cached_property
    def total(self):
        print("computing")
        return 3
report = Report()
print(report.total, report.total)
del report.total
print(report.total)
# piece: singledispatch
from functools import singledispatch
@singledispatch
def show(value):
    return "other"
@show.register
def _(value: int):
    return "int"
@show.register(list)
def _(value):
    return [show(it) for it in value]
print(show([True, "a"]))
# piece: contextlib
import io
from contextlib import ExitStack, contextmanager, nullcontext, redirect_stdout, suppress
class Abort(Exception):
    pass
@contextmanager
def transaction(name):
    print("begin", name)
    try:
        yield echo(name)
    except Abort as error:
        print("rollback", repr(error))
        if name != "quiet":
            raise
    else:
        print("commit")
with suppress(Abort), transaction("loud") as name:
    raise Abort(name)
with transaction("quiet"):
    raise Abort
with ExitStack() as stack, nullcontext(1) as one:
    stack.callback(print, "last")
    print(stack.enter_context(transaction("stacked")), one)
with redirect_stdout(io.StringIO()) as captured:
    print("hidden")
print(repr(captured.getvalue()))
# piece: asynccontextmanager
import asyncio
from contextlib import asynccontextmanager
@asynccontextmanager
async def connection():
    try:
        yield await aecho("open")
    finally:
        print("closed")
async def main():
    async with connection() as state:
        print(state)
asyncio.run(main())
# piece: io
import csv, hashlib, io
text = io.StringIO()
csv.writer(text).writerow(["a", "b c"])
print("é", file=text)
print(repr(text.getvalue()), text.tell(), text.seek(0), list(text), text.seek(2), text.write("X"), text.read(2))
data = io.BytesIO(b"\xef\xbb\xbfa,b\r\n1,2\r\n")
print(list(csv.DictReader(io.TextIOWrapper(data, encoding="utf-8-sig", newline=""))), io.BytesIO(b"ab\ncd").readlines())
print(hashlib.file_digest(io.BytesIO(b"a"), "md5").hexdigest())
with io.StringIO("x") as closed:
    pass
try:
    closed.read()
except ValueError as error:
    print(str(error).rstrip("."))
# piece: codecs
import codecs
print(codecs.BOM_UTF8, codecs.encode("Hello", "rot13"), codecs.decode(b"\xe9", "latin-1"))
# piece: traceback
import traceback
try:
    int("x")
except ValueError as error:
    print(traceback.format_exc().splitlines()[-1], traceback.format_exception_only(error))
# piece: warnings
import warnings
with warnings.catch_warnings(record=True) as seen:
    warnings.simplefilter("always")
    warnings.warn("old", DeprecationWarning)
print([(it.category.__name__, str(it.message)) for it in seen])
