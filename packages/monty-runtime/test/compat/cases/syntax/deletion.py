# piece: del of items and slices
from collections import Counter, deque
d, items, queue, counts = {"a": 1, "b": 2}, list(range(10)), deque("abcd"), Counter("aab")
del d["a"], items[0], items[-2:], items[::3], queue[-2], counts["a"], counts["absent"]
print(d, items, queue, counts)
for owner, key in ((d, "z"), (items, 99), ((1,), 0), ("a", 0)):
    try:
        del owner[key]
    except (KeyError, IndexError, TypeError) as error:
        print(type(error).__name__, error)
# piece: del of names
x = y = 1
del x, (y,)
try:
    print(x)
except NameError as error:
    print(error)
def local():
    value = 1
    del value
    try:
        return value
    except NameError as error:
        return type(error).__name__
print(local())
# piece: __delitem__
class Bag:
    def __delitem__(self, key):
        print("deleting", key)
del Bag()[1], Bag()[1:2], Bag()["a", 2]
