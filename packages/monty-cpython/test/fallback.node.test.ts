import { MontyRepl, ReplPlatform } from '@monty-sdk/core';
import { cpython } from '@monty-sdk/cpython';
import { hostFunction, memoryStore, MontyRuntime } from '@monty-sdk/runtime';
import { expect, inject, test, vi } from 'vitest';
import { expectRejection, forFile, forTest, lines, sessionOf, succeeded, warningsOf } from './helpers.ts';

// A small package moves a session just as pandas does, and loads at once.
const fallback = forFile(cpython({ packages: ['six'], packageDir: inject('wheelsPath') }));

test('a session stays on Monty until a script imports a package, and then stays on CPython', async () => {
  const { run } = sessionOf({ fallback, typeCheck: true });
  const mentions = lines('import json, os.path', '# import six', 'text = """', 'import six"""', 'n = 1');
  expect(await run(mentions)).toMatchObject({ status: 'ok', engine: 'monty' });
  const moving = lines('n += 1', 'def f():', '  import re, six as other', '  return other.PY3', '[n, f()]');
  expect(await run(moving)).toMatchObject({ value: [2, true], engine: 'cpython' });
  expect(await run('n')).toMatchObject({ value: 2, engine: 'cpython' });
});

test('data, imports, functions and classes move, and no tool is called again', async () => {
  const fetch = vi.fn<() => unknown>(() => [{ id: 1 }]);
  const { run, value } = sessionOf({ fallback, externalFunctions: { fetch }, preamble: 'def base(): return 10' });
  await value(`
import re, random, datetime as dt
from collections import Counter, defaultdict, deque, namedtuple, OrderedDict
from dataclasses import dataclass, field
from decimal import Decimal
from enum import Enum
from fractions import Fraction
rows = fetch()
alias = rows
loop = [rows]
loop.append(loop)
id, list_ = 7, (1, 2.0, b'x', {3}, frozenset([4]), 10**30)
rate = 2
def scale(x, by=rate): return x * by
half = lambda x: x / 2
handlers = []
def register(f):
    handlers.append(f.__name__)
    return f
@register
def first(): return base()
class Colour(Enum):
    RED = 1
class Shape:
    made = 0
    def __init__(self): Shape.made += 1
class Square(Shape):
    def __init__(self, side):
        super().__init__()
        self.side = side
    @property
    def area(self): return self.side ** 2
@dataclass(frozen=True)
class Tag:
    name: str
    notes: tuple = field(default=())
class Late(Exception): pass
Point = namedtuple('Point', 'x y')
things = [Square(3), Tag('a'), Colour.RED, Point(1, 2), Late('x'), Fraction(1, 3), Decimal('1.10'), range(3), deque([1], 2)]
by_tag = {Tag('a'): 1}
counts, groups, sums, order = Counter('aab'), defaultdict(list), None, OrderedDict(b=1, a=2)
sums = defaultdict(lambda: 5)
word = re.compile('a+', re.I)
when = dt.datetime(2024, 1, 2, tzinfo=dt.timezone.utc)
random.seed(42)
random.random()`);
  const moved = await run(`
import six
alias.append(0)
groups['k'].append(1)
print(rows, loop[1] is loop, loop[0] is rows, id, list_)
print(scale(2), half(1), handlers, first(), Shape.made, things[0].area, things[1:], by_tag[Tag('a')])
print(counts.most_common(1), dict(groups), sums['k'], list(order), word.findall('Aa'), when, random.random())`);
  expect([warningsOf(moved), succeeded(moved).engine, fetch.mock.calls.length]).toEqual(['', 'cpython', 1]);
  expect(moved.stdout.trim().split('\n')).toEqual([
    "[{'id': 1}, 0] True True 7 (1, 2.0, b'x', {3}, frozenset({4}), 1000000000000000000000000000000)",
    "4 0.5 ['first'] 10 1 9 [Tag(name='a', notes=()), <Colour.RED: 1>, Point(x=1, y=2), Late('x'), Fraction(1, 3), Decimal('1.10'), range(0, 3), deque([1], maxlen=2)] 1",
    "[('a', 2)] {'k': [1]} 5 ['b', 'a'] ['Aa'] 2024-01-02 00:00:00+00:00 0.025010755222666936",
  ]);
});

test('what could not move, or might come out differently, is named and is gone', async () => {
  const fetch = vi.fn<() => unknown>(() => 3);
  const { run, value } = sessionOf({ fallback, externalFunctions: { fetch } });
  await value(`
def count():
    yield 1
def adder(n): return lambda x: x + n
steps, add = count(), adder(1)
limit = 1
def stale(n=limit): return n
limit = 2
def asks(n=fetch()): return n
def old(): return 'old'
earlier = old
def old(): return 'new'`);
  await run("def kept(): return 1\n1 / 0\ndef kept(): return 'never ran'");
  const moved = await run('import six\n[old(), kept(), limit, next(count())]');
  expect(moved).toMatchObject({ value: ['new', 1, 2, 1], warnings: [{ rule: 'unmoved-variable' }] });
  const named = Array.from(warningsOf(moved).matchAll(/`(\w+)` \(/g), ([, name]) => name!);
  expect(named.sort()).toEqual(['add', 'asks', 'earlier', 'stale', 'steps']);
  expect(fetch).toHaveBeenCalledOnce();
  expect(await run('steps')).toMatchObject({ error: { type: 'NameError', hint: expect.stringContaining('again') } });
});

test('an import that is found only at run time fails with a hint, and runs nothing twice', async () => {
  const pay = vi.fn<() => unknown>();
  const { run } = sessionOf({ fallback, externalFunctions: { pay } });
  expect(await run('pay()\nexec("import " + "six")')).toMatchObject({
    engine: 'monty',
    error: { type: 'ModuleNotFoundError', hint: expect.stringContaining('`import six`') },
  });
  expect(pay).toHaveBeenCalledOnce();
  expect(await run('import torch')).toMatchObject({ engine: 'monty', error: { hint: expect.stringContaining('six') } });
});

test('a host that has not opted in never gets CPython', async () => {
  expect(await sessionOf({}).run('import six')).toMatchObject({
    engine: 'monty',
    error: { type: 'ModuleNotFoundError' },
  });
});

test('a stored session moves with what earlier processes defined, a resumed run included', async () => {
  const pay = hostFunction({ name: 'pay', description: 'Pays.', needsApproval: true, handler: () => 5 });
  const session = { store: memoryStore(), id: 'a' };
  const open = () => sessionOf({ fallback, session, functions: [pay] });
  await open().run('def double(x): return x * 2\npaid = pay()\ndisplay("a")');
  const [request] = await open().runtime.pendingApprovals();
  succeeded(await open().runtime.resume({ [request!.id]: true }).result);
  expect(await open().run('import six\npaid = double(paid)')).toMatchObject({ engine: 'cpython', warnings: [] });
  expect(await open().run('display("b")\ndouble(paid)')).toMatchObject({ value: 20, outputs: [{ text: 'b' }] });
  await expectRejection(sessionOf({ session, functions: [pay] }).run('1'), 'snapshot-invalid', 'cpython()');
});

test('a move that is cancelled leaves the session on Monty, and clearState brings it back there', async () => {
  const { runtime, run, value } = sessionOf({ fallback });
  await value('n = 1');
  const moving = runtime.execute('import six\nn = 2');
  setTimeout(moving.cancel);
  expect(await moving.result).toMatchObject({ error: { kind: 'cancelled' } });
  expect(await value('n')).toBe(1);
  await value('import six');
  await runtime.clearState();
  expect(await run('1')).toMatchObject({ engine: 'monty' });
});

test('a stateless run moves too, and so does a preamble', async () => {
  const { run } = sessionOf({ fallback, stateless: true, preamble: 'import six' });
  expect(await run('six.PY3')).toMatchObject({ value: true, engine: 'cpython' });
});

test('the prompt lists the packages', () => {
  expect(sessionOf({ fallback }).runtime.systemPrompt()).toMatch(/packages: six\b/);
});

test('options that cannot work are refused', () => {
  const platform = new ReplPlatform(forTest(new MontyRepl()));
  expect(() => new MontyRuntime({ fallback: platform })).toThrow('cpython()');
  expect(() => new MontyRuntime({ fallback, platform })).toThrow('Leave one of the two out');
  expect(() => cpython({ packages: ['pandas==2'] })).toThrow('no versions');
  expect(() => cpython({ packageDir: '/no/such/folder' })).toThrow('does not exist');
});
