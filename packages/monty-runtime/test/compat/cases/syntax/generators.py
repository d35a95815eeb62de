# piece: generators are lazy, and may be endless
from itertools import islice, takewhile
def fibonacci():
    a, b = 0, 1
    while True:
        print("making", a)
        yield a
        a, b = b, a + b
for value in fibonacci():
    print("got", value)
    if value > 1:
        break
print(list(islice(fibonacci(), 1, 5, 2)), list(takewhile(lambda n: n < 2, fibonacci())))
print([print("item", n) for _, n in zip(range(2), fibonacci())], next(n for n in fibonacci() if n > 2))
# piece: yield in every kind of statement
def everything(items, *, flag=True):
    yield "start"
    for index, item in enumerate(items):
        if item < 0:
            continue
        elif item == 0:
            yield "zero"
        elif item > 99:
            break
        else:
            for step in range(item):
                yield index, step
    else:
        yield "no break"
    count = 2
    while count:
        count -= 1
        try:
            yield 1 // count
        except ZeroDivisionError as error:
            yield f"caught {type(error).__name__}"
        else:
            yield "else"
        finally:
            print("finally", count)
    match flag:
        case True:
            yield "yes"
            yield "again"
        case _:
            return
    yield (lambda: count)(), [count for _ in range(2)]
print(list(everything([2, -1, 0])), list(everything([100, 1], flag=False)))
# piece: send, throw, close and return values
def averager():
    total = count = 0
    try:
        while True:
            value = yield total / count if count else None
            if value is None:
                return {"count": count}
            total, count = total + value, count + 1
    except KeyError:
        yield "handled"
    except GeneratorExit:
        print("closing")
        raise
    finally:
        print("done")
g = averager()
print(next(g), g.send(1), g.send(2))
try:
    next(g)
except StopIteration as stop:
    print(stop.value)
g = averager()
print(next(g), g.throw(KeyError("k")), next(g, "end"))
g = averager()
next(g)
g.close()
print(list(g), type(g).__name__, iter(g) is g)
def outer():
    result = yield from averager()
    yield result
g = outer()
print(next(g), g.send(4), next(g))
# piece: a generator that fails
def firsts(rows):
    for row in rows:
        yield next(iter(row))
g = firsts([[1], [], [2]])
try:
    print(list(g))
except RuntimeError as error:
    print(error, list(g))
# piece: adding a generator to a list
def two():
    yield from "ab"
items = []
items += two()
items += map(str, [1])
print(items)
# piece: unpacking an endless generator
def ones():
    while True:
        yield 1
try:
    a, b = ones()
except ValueError as error:
    print(error)
# piece: recursive generators
def walk(depth):
    if depth:
        yield from walk(depth - 1)
    yield depth
def flatten(items):
    for item in items:
        if isinstance(item, list):
            for inner in flatten(item):
                yield inner
        else:
            yield item
nested = [1]
for _ in range(50):
    nested = [nested, 2]
print(sum(walk(100)), sum(flatten(nested)), sorted(walk(2), reverse=True), dict(zip("ab", walk(3))), [*walk(1)], 2 in walk(3))
# piece: generators that call the host
def pages():
    for page in range(3):
        yield from echo([page, -page])
print(list(pages()), [n for n in pages() if n], sum(pages()), max(pages()), ",".join(str(n) for n in pages()))
print({n: echo(n) for n in pages()}, list(enumerate(pages()))[-1], sorted(set(pages())), any(n > 1 for n in pages()))
for number in pages():
    print(number, end=" ")
first, *rest = pages()
print(first, rest)
class Feed:
    def __iter__(self):
        yield echo("a")
print(list(Feed()), [item for item in Feed()])
# piece: with inside a generator
with open("a.txt", "w") as file:
    file.write("one\ntwo\n")
def lines(path):
    with open(path) as file:
        for line in file:
            yield line.strip()
    print("closed", file.closed)
print(list(lines("a.txt")))
# piece: generator expressions
squares = (n * n for n in range(5) if print("testing", n) is None)
print(next(squares), next(squares), list(squares), list(squares))
print(next((word for word in ["a", "bb"] if len(word) > 5), None), next(c for w in ["", "xy"] for c in w))
print(any(1 / n > 0 for n in [1, 0]), all(row[0] for row in [[0], []]))
pipeline = (n + 1 for n in (m * 2 for m in range(3)))
print(sum(pipeline), sum(pipeline))
if any((found := word).startswith("b") for word in ["a", "b"]):
    print(found)
# piece: lazy map, filter, zip, enumerate and reversed
pairs, doubled = zip("ab", [1, 2]), map(lambda n: print("map", n) or n * 2, [1, 2])
print(next(pairs), list(pairs), list(pairs), next(doubled))
print(next(filter(None, [0, 3])), next(enumerate("x", 5)), next(reversed([1, 2])), list(map(echo, [1])))
values = [1, 1, 1]
for index, value in enumerate(values):
    if index < 2:
        values[index + 1] = value + 1
print(values)
source = iter(range(6))
print(list(zip(source, source)))
