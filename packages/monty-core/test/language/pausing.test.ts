// A run can stop for the host inside any construct, be stored there, and go on in another session.
import { defaultPlatform, Monty, MontyRepl, MontyWasm } from '@monty-sdk/core';
import { afterAll, describe, expect, test } from 'vitest';
import { errorOf, lines, MIB, success, valueOf } from '../helpers.ts';

const wasm = new MontyWasm({ isolation: 'none' });
afterAll(() => wasm.dispose());

const SETUP = `
import asyncio, contextlib, functools, itertools

def asking(value): return ask(value)

def pages():
    for number in (3, 1, 2):
        yield ask(number)

async def ticks():
    for number in (1, 2):
        yield await ask(number)

@contextlib.contextmanager
def opened():
    try:
        yield ask(1)
    finally:
        ask(2)

class Counted(type):
    def __call__(cls): return super().__call__() if ask(1) else None

class Account(metaclass=Counted):
    def __new__(cls): return ask(1) and super().__new__(cls)
    @property
    def balance(self): return ask(5)
    @balance.setter
    def balance(self, value): self.stored = ask(value)
    def __getattr__(self, name): return ask(name)
    def __getitem__(self, key): return ask(key)
    def __add__(self, other): return ask(other)
    def __lt__(self, other): return ask(True)
    def __bool__(self): return ask(False)
    def __len__(self): return ask(4)
    def __contains__(self, item): return ask(item)
    def __iter__(self): return pages()
    def __repr__(self): return ask("account")
`;

/** Answers each call with its argument, in a session that is restored from the one that asked. */
async function runMoving(code: string) {
  let repl = new MontyRepl();
  await success(repl.feedRun(SETUP));
  let [step, calls] = [await repl.feedStart(code), 0];
  while (step.kind !== 'done') {
    const moved = new MontyRepl({ platform: calls++ % 2 ? defaultPlatform() : wasm });
    await moved.restore(await repl.snapshot());
    await repl.dispose();
    repl = moved;
    step = await repl.pending()!.resume(repl.pending()!.args[0]);
  }
  await repl.dispose();
  return { value: await valueOf(step.result), calls };
}

test.each<[string, unknown, number]>([
  ['sum(pages())', 6, 3],
  ['sorted(pages())', [1, 2, 3], 3],
  ['"-".join(map(str, pages()))', '3-1-2', 3],
  ['first, *rest = pages()\nrest', [1, 2], 3],
  ['any(number == 1 for number in pages())', true, 2],
  ['max([1, 2], key=lambda number: -ask(number))', 1, 2],
  ['rows = [2, 1]\nrows.sort(key=asking)\nrows', [1, 2], 2],
  ['list(filter(asking, [0, 7]))', [7], 2],
  ['dict(zip("ab", pages()))', { a: 3, b: 1 }, 2],
  ['list(itertools.islice(pages(), 2))', [3, 1], 2],
  ['functools.reduce(lambda total, number: ask(total + number), [1, 2, 3])', 6, 2],
  ['def relay(): yield from pages()\nlist(relay())', [3, 1, 2], 3],
  ['with opened() as value: pass\nvalue', 1, 2],
  ['account = Account()\naccount.balance += 1\naccount.stored', 6, 4],
  ['account = Account()\n[account.other, account[1], account + 2, account < 3]', ['other', 1, 2, true], 6],
  ['account = Account()\n[not account, len(account), 1 in account, f"{account!r}"]', [true, 4, true, 'account'], 6],
  ['class Late:\n    size = ask(2)\nLate.size', 2, 1],
  [
    'try: raise ExceptionGroup("", [KeyError(1)])\nexcept* KeyError as some: key = ask(some.exceptions[0].args[0])\nkey',
    1,
    1,
  ],
  ['eval("sum(pages())")', 6, 3],
  ['[tick async for tick in ticks()]', [1, 2], 2],
  ['async def total(): return sum(pages())\nawait asyncio.gather(total(), asyncio.create_task(total()))', [6, 6], 6],
])('%j pauses and carries on', async (code, value, calls) => {
  expect(await runMoving(code)).toEqual({ value, calls });
});

test('where a pause cannot happen, the error says what to write', async () => {
  const code = lines('class Key:', '    def __hash__(self): return ask()', '{Key(): 1}');
  const error = await errorOf(Monty.exec(code, { externalFunctions: { ask: () => 1 } }));
  expect(error).toMatchObject({ type: 'NotImplementedError', hint: expect.stringContaining('first') });
});

describe.each([
  ['a generator', 'def made():\n    while True: WORK\n    yield\nsum(made())'],
  ['a property', 'class A:\n    @property\n    def x(self):\n        while True: WORK\nA().x'],
  ['`__hash__`', 'class A:\n    def __hash__(self):\n        while True: WORK\n{A()}'],
  ['a class body', 'class A:\n    while True: WORK'],
  ['a metaclass', 'class M(type):\n    def __init__(*args):\n        while True: WORK\nclass A(metaclass=M): pass'],
  ['`except*`', 'try: raise KeyError\nexcept* KeyError:\n    while True: WORK'],
  ['`exec`', 'exec("while True: WORK")'],
])('inside %s', (_, code) => {
  test.each([
    ['cpuMs', 200, 'kept.reverse()'],
    ['memoryBytes', 16 * MIB, 'kept.append(bytes(100000))'],
  ])('%s holds, and the run is rolled back', async (limit, amount, work) => {
    const repl = new MontyRepl();
    await success(repl.feedRun('kept = [1, 2]'));
    const guarded = `try:\n${code.replace('WORK', work).replaceAll(/^/gm, '    ')}\nexcept BaseException:\n    pass`;
    expect(await errorOf(repl.feedRun(guarded, { limits: { [limit]: amount } }))).toMatchObject({ limit });
    expect(await valueOf(repl.feedRun('kept'))).toEqual([1, 2]);
    await repl.dispose();
  });
});

test.each([
  'class A:\n    def __getattr__(self, name): return self.other\nA().x',
  'class A:\n    def __repr__(self): return repr([self])\nrepr(A())',
  'class A: pass\nA.__call__ = A()\nA()()',
  'def deep(): yield from deep()\nnext(deep())',
  'class A:\n    def __eq__(self, other): return [self] == [A()]\nA() == A()',
])('endless recursion is an error that a script can catch: %j', async (code) => {
  expect(await errorOf(Monty.exec(code))).toMatchObject({ kind: 'runtime', type: 'RecursionError' });
});
