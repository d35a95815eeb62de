# piece: OrderedDict
import json
from collections import OrderedDict
cache = OrderedDict(a=1, b=2)
cache["c"] = 3
cache.move_to_end("a")
cache.move_to_end("c", last=False)
print(cache, cache.popitem(last=False), len(cache), list(reversed(cache)), cache.get("z", 0), "a" in cache, bool(OrderedDict()))
del cache["b"]
print(dict(cache), json.dumps(cache), cache == {"a": 1}, OrderedDict(a=1, b=2) == OrderedDict(b=2, a=1), list(OrderedDict.fromkeys("aba")))
# piece: ChainMap and UserDict
from collections import ChainMap, UserDict
settings = ChainMap({"a": 1}, {"a": 0, "b": 2})
settings["c"] = 3
class Lower(UserDict):
    def __setitem__(self, key, value):
        super().__setitem__(key.lower(), value)
print(settings["a"], dict(settings), len(settings), settings.parents, settings.new_child().get("b"), Lower(A=1))
# piece: collections.abc
from collections.abc import Callable, Iterable, Mapping, Sequence
class Fixed(Mapping):
    def __getitem__(self, key):
        return {"a": 1}[key]
    def __iter__(self):
        return iter("a")
    def __len__(self):
        return 1
for value in ([], "a", {}, 1, len, Fixed(), {1}):
    print([isinstance(value, kind) for kind in (Iterable, Sequence, Mapping, Callable)])
print(list(Fixed().items()), Fixed().get("z"), "a" in Fixed())
# piece: numbers
from decimal import Decimal
from numbers import Integral, Number, Real
print([[isinstance(it, kind) for kind in (Number, Real, Integral)] for it in (1, 1.5, Decimal.from_float(0.5), "1")])
# piece: itertools over what calls the host
from itertools import chain, groupby
def rows():
    yield from echo(["a1", "a2", "b1"])
print([(key, list(group)) for key, group in groupby(chain(rows(), ["b2"]), key=lambda it: echo(it[0]))])
# piece: json hooks
import json
from datetime import date
from decimal import Decimal
class Encoder(json.JSONEncoder):
    def default(self, o):
        return sorted(o) if isinstance(o, set) else super().default(o)
print(json.dumps({"day": date(2024, 1, 2)}, default=str, indent=1), json.dumps([{2, 1}], cls=Encoder))
print(json.loads('{"a": {"b": [1, -2.5e1, "\\u00e9", null]}}', object_hook=lambda it: sorted(it.items()), parse_int=Decimal))
print(json.loads('{"a": 1, "a": 2}', object_pairs_hook=list), json.JSONDecoder().raw_decode('[1] tail'))
# piece: the words and attributes of a JSON error
import json
for text in ("", "{", '{"a": tru}', "[1,]", '{"a": 1,}', '\n ["a', "1 2", '["a\nb"]', "{'a': 1}"):
    try:
        json.loads(text)
    except json.decoder.JSONDecodeError as error:
        print(error, error.msg, error.lineno, error.colno, error.pos)
