# piece: mock
import asyncio, json
from unittest.mock import ANY, AsyncMock, MagicMock, Mock, PropertyMock, call, create_autospec, mock_open, patch
class Client:
    def get(self, url, retries=1): ...
    async def send(self): ...
    @property
    def name(self): ...
fake = Mock(side_effect=[1, ValueError("down")])
print(fake("a", n=1), fake.call_args, fake.mock_calls == [call(ANY, n=1)])
magic = MagicMock()
magic.__len__.return_value = 2
with magic as entered:
    entered.rows[0].save()
print(len(magic), list(magic), magic.mock_calls[:3])
with patch("json.dumps", return_value="x") as dumps, patch.object(Client, "name", new_callable=PropertyMock, return_value="n"), patch.dict(json.__dict__, a=1):
    print(json.dumps(1), Client().name, dumps.call_count, json.a)
client = create_autospec(Client, instance=True)
client.get("u")
print(json.dumps(1), asyncio.run(AsyncMock(return_value=3)()), isinstance(client.send, AsyncMock), mock_open(read_data="a\nb")().readlines())
for attempt in (lambda: client.get(), lambda: client.post, lambda: client.get.assert_called_with("v"), fake):
    try:
        attempt()
    except (TypeError, AttributeError, AssertionError, ValueError) as error:
        print(error)
# piece: importlib
import importlib, importlib.util, sys
from pathlib import Path
sys.path.insert(0, ".")
Path("helper.py").write_text("size = 1")
importlib.invalidate_caches()
print([importlib.util.find_spec(name) is not None for name in ("json", "statistics", "helper", "nowhere")], "helper" in sys.modules)
helper = importlib.import_module("helper")
Path("helper.py").write_text("size = 222")
print(helper.size, importlib.reload(helper).size, importlib.import_module(".parse", "urllib").quote(" "))
spec = importlib.util.spec_from_file_location("other", "helper.py")
other = importlib.util.module_from_spec(spec)
spec.loader.exec_module(other)
print(other.__name__, other.size)
# piece: minidom
from xml.dom import minidom
from xml.parsers.expat import ExpatError
document = minidom.parseString(b'<?xml version="1.0"?><!DOCTYPE a SYSTEM "a.dtd"><a n="&lt;" xmlns:x="u"><!--c--><x:b x:k="v">t&amp;<![CDATA[<]]></x:b><?p q?><c/></a>')
item = document.getElementsByTagNameNS("u", "b")[0]
print(document.toprettyxml(indent=" "), item.localName, item.getAttributeNS("u", "k"), item.firstChild.data, document.documentElement.getAttribute("n"))
try:
    minidom.parseString("<a><b></a>")
except ExpatError as error:
    print(error, error.lineno)
# piece: pickle
import pickle, re
from collections import Counter, OrderedDict, defaultdict, deque
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from fractions import Fraction
from pathlib import PurePosixPath
from zoneinfo import ZoneInfo
values = [None, 2**70, 1.5, "é", b"a", (1,), {1}, frozenset(), {"a": [1]}, bytearray(b"a"), range(3), 1j, Counter("aa"), OrderedDict(a=1), defaultdict(list, a=[1]), deque([1], 2), date(2024, 1, 2), datetime(2024, 1, 2, tzinfo=UTC), time(1), timedelta(1), Decimal("1.50"), Fraction(1, 3), re.compile("a"), PurePosixPath("a"), datetime(2024, 11, 3, 1, fold=1, tzinfo=ZoneInfo("America/New_York")), len, int]
for protocol in (0, 2, 5):
    print([value for value in values if pickle.loads(pickle.dumps(value, protocol)) != value])
print(pickle.dumps({"a": [1, "b"]}), repr(pickle.loads(pickle.dumps(KeyError("k")))))
print(pickle.loads(b"\x80\x04\x8c\x08datetime\x8c\x08datetime\x93C\n\x07\xe8\x01\x02\x03\x04\x05\x00\x00\x06\x85R."))
# piece: small modules
import asyncio, contextvars, filecmp, gc, threading, unicodedata
from functools import Placeholder, partial
from http import HTTPMethod, HTTPStatus
from pathlib import Path, PureWindowsPath
print(HTTPStatus(404).phrase, HTTPStatus.OK.is_success, HTTPMethod.GET, gc.collect() >= 0, partial(pow, Placeholder, 2)(3))
print([unicodedata.east_asian_width(it) for it in "a字ｱ①"], unicodedata.numeric("½"), unicodedata.numeric("十"), unicodedata.digit("²"), unicodedata.decimal("٧"), unicodedata.decimal("a", None))
path = PureWindowsPath(r"C:\Users\a.txt")
print(repr(path), path.parts, path.parent / "b", path.as_posix(), path == PureWindowsPath("c:/users/A.TXT"), path.match("*.TXT"), isinstance(path, PureWindowsPath), path.with_suffix(".csv").name)
for name in "abc":
    Path(name).write_text("same" if name < "c" else "diff")
print(filecmp.cmp("a", "b", shallow=False), filecmp.cmp("a", "c", shallow=False))
lock, state = threading.Lock(), threading.local()
with lock:
    state.seen = lock.locked(), lock.acquire(blocking=False)
print(state.seen, lock.locked(), threading.current_thread().name)
user = contextvars.ContextVar("user", default="nobody")
async def serve(name):
    user.set(name)
    await asyncio.sleep(0)
    return user.get()
async def main():
    print(await asyncio.gather(serve("a"), serve("b")), user.get())
asyncio.run(main())
with user.set("c"):
    print(contextvars.copy_context().run(user.get))
# piece: what is easily a little off
import csv, io, re, time
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Optional
out = io.StringIO()
csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerow([1, None, "a,", Decimal("1.50")])
@dataclass
class Row:
    id: int
    parent: Optional["Row"] = None
    tags: list[str] = field(default_factory=list, kw_only=True)
print(repr(out.getvalue()), Row.__doc__, Optional["Row"], isinstance(csv.DictReader([]), csv.DictReader))
print(re.I, re.I | re.M, repr(re.NOFLAG), re.compile("a", re.I | re.S), re.findall(r"\b\w", "x² y नमस्ते"), re.sub(r"\B", "-", "a²"), re.findall(r"\b\w", "é a"))
moment = time.strptime("2024-01-02", "%Y-%m-%d")
print(moment, len(time.gmtime(0)), time.gmtime(0).tm_gmtoff, time.strftime("%F %Z", time.localtime(0)), time.mktime(moment), time.asctime(moment))
