# piece: a subclass of str or int goes wherever its value does
import json
import math
class Name(str):
    pass
class Count(int):
    pass
name, count, items = Name("ab"), Count(1), [10, 20]
items[count] = 30
print(",".join([name, name]), name in "cab", "abc".startswith((name,)), {"ab": 1}[name], f"{name:>4}|{count:03d}")
print(items, items[count:], count in range(3), math.sqrt(Count(4)), "x" * Count(2), json.dumps({name: [count]}))
print(type(name + "c").__name__, type(count + 1).__name__, type(str(name)).__name__, isinstance(name, str))
# piece: subclasses of the containers
from collections import Counter, defaultdict, deque
class Tags(set):
    pass
class Tally(Counter):
    pass
class Index(defaultdict):
    def __init__(self):
        super().__init__(list)
class Recent(deque):
    pass
class Echo(dict):
    def __missing__(self, key):
        return key
tags, index, recent = Tags([1]), Index(), Recent([1, 2], maxlen=2)
tags |= {2}
index["a"].append(1)
recent.append(3)
print(tags, Tally("aab"), index, recent, Echo()["a"], "{x}".format_map(Echo()), {**Echo(a=1)})
# piece: a container that holds itself, and copies of it
import copy
class Node(dict):
    pass
node = Node(name="root")
node["self"] = node
twin = copy.deepcopy(node)
print(node, type(twin).__name__, twin["self"] is twin, copy.copy(node)["self"] is node)
# piece: operators change a container in place
seen, names, rows = {1}, {"a": 1}, [0]
aliases = (seen, names, rows)
seen |= {2, 3}
seen -= {1}
names |= [("b", 2)]
rows += (number for number in range(1, 3))
rows *= 2
print(aliases, {"a": 0}.keys() < names.keys(), names.items() >= {"a": 2}.items())
# piece: reflected operators, and a subclass goes first
class Money:
    def __add__(self, other):
        return "add"
    def __radd__(self, other):
        return "radd"
class Euro(Money):
    def __radd__(self, other):
        return "euro"
print(1 + Money(), Money() + Money(), Money() + Euro(), Euro() + Money())
# piece: metaclasses, __init_subclass__ and __set_name__
class Registry(type):
    def __call__(cls, *args):
        print("calling", cls.__name__)
        return super().__call__(*args)
    def __len__(cls):
        return len(cls.__subclasses__())
class Column:
    def __set_name__(self, owner, name):
        print("naming", owner.__name__, name)
class Table(metaclass=Registry):
    def __init_subclass__(cls, label=""):
        print("subclass", cls.__name__, label)
class Orders(Table, label="orders"):
    total = Column()
print(type(Orders()).__name__, len(Table), Orders.__mro__, "total" in vars(Orders))
