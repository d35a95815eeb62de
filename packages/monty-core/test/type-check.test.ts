import { Monty, MontyRepl, type RunOptions } from '@monty-sdk/core';
import { describe, expect, test } from 'vitest';
import { callStep, errorOf, expectRejection, lines, success, valueOf } from './helpers.ts';

const stubs = lines(
  'from typing import Any, Literal, TypedDict',
  'class Row(TypedDict):',
  '    id: int',
  '    name: str',
  'class Tagged(Row):',
  '    tags: list[str]',
  'Order = TypedDict("Order", {"order-id": int, "rows": list[Tagged]})',
  'def place(order: Order) -> None: ...',
  'def search(query: str, limit: int = 10) -> list[Row]: ...',
  'async def fetch(mode: Literal["a", "b"]) -> dict[str, Any]: ...',
  'def save(row: Row) -> None: ...',
  'def total(amounts: list[float]) -> float: ...',
  'def _hidden(n: int) -> int: ...',
  'count: int',
);

const options: RunOptions = {
  typeCheck: true,
  stubs,
  inputs: { count: 1, data: 'text' },
  externalFunctions: {
    search: () => [{ id: 1, name: 'a' }],
    fetch: async () => ({ k: 1 }),
    save: () => null,
    total: () => 1,
    place: () => null,
    _hidden: () => 1,
    unstubbed: () => 1,
  },
};

describe('what is sure to fail is stopped', () => {
  test.each([
    ['search(1)', 'invalid-argument-type'],
    ['search(None)', 'invalid-argument-type'],
    ['search(["a"])', 'invalid-argument-type'],
    ['search("a", 1.5)', 'invalid-argument-type'],
    ['search(search("a")[0]["id"])', 'invalid-argument-type'],
    ['search(fetch("a"))', 'invalid-argument-type'],
    ['names = ["a"]\ntotal(names)', 'invalid-argument-type'],
    ['await fetch("c")', 'invalid-argument-type'],
    ['_hidden("a")', 'invalid-argument-type'],
    ['save({"id": "1", "name": "a"})', 'invalid-argument-type'],
    ['place({"order-id": str(count), "rows": []})', 'invalid-argument-type'],
    ['place({"order-id": 1, "rows": [{"id": str(count), "name": "a", "tags": []}]})', 'invalid-argument-type'],
    ['find = search\nfind(1)', 'invalid-argument-type'],
    ['# def search\nsearch(1)', 'invalid-argument-type'],
    ['"`a`" + 1', 'unsupported-operator'],
    ['0 < count < "a"', 'unsupported-operator'],
    ['for i, n in [1, 2]: pass', 'not-iterable'],
    ['save({"id": 1})', 'missing-typed-dict-key'],
    ['search()', 'missing-argument'],
    ['search("a", limt=3)', 'unknown-argument'],
    ['search("a", 1, 2)', 'too-many-positional-arguments'],
    ['search("a", query="b")', 'parameter-already-assigned'],
    ['fetch("a")["k"]', 'not-subscriptable'],
    ['count + "a"', 'unsupported-operator'],
    ['"n: " + 1', 'unsupported-operator'],
    ['[].push(1)', 'unresolved-attribute'],
    ['for n in 5: pass', 'not-iterable'],
    ['nope', 'unresolved-reference'],
    ['def main():\n  nope()\nmain()', 'unresolved-reference'],
    ['class A:\n  def f(self): nope()\nA().f()', 'unresolved-reference'],
    ['try: pass\nexcept ValueError: pass\n"😀", nope', 'unresolved-reference'],
    ['import numpy', 'unresolved-import'],
  ])('%j: %s', async (code, rule) => {
    const error = await errorOf(Monty.exec(code, options));
    expect(error.kind).toBe('type-check');
    expect(error.diagnostics).toContainEqual(expect.objectContaining({ rule, severity: 'error' }));
  });

  test("a syntax error is worded as Python's", async () => {
    expect(await errorOf(Monty.exec('1 +', options))).toEqual(await errorOf(Monty.exec('1 +')));
  });
});

describe('what is right passes without a word', () => {
  test.each([
    'sum(map(len, ["ab"]))',
    '(await search("a"))[0]["id"]',
    'import asyncio\nawait asyncio.gather(search("a"), fetch("b"))',
    'unstubbed(1, k=2) + await unstubbed()',
    'data.upper() * count',
    'save({"id": 1, "name": "a"})',
    '"""Doc."""\nfrom __future__ import annotations',
    'return 1',
    'import asyncio\ntask: "asyncio.Task | None" = None',
    'from itertools import groupby\nfrom operator import add, itemgetter\n' +
      'for team, _ in groupby([{"team": "A"}], key=itemgetter("team")): add(team.lower(), "")',
  ])('%j', async (code) => {
    expect((await success(Monty.exec(code, options))).warnings).toEqual([]);
    const { inputs, externalFunctions } = options;
    expect(await Monty.typeCheck(code, { stubs, inputs, externalFunctions })).toEqual([]);
  });
});

describe('what runs is never stopped', () => {
  test.each([
    'def one(a): pass\ndef two(a, b): pass\nfor f, args in [(one, (1,)), (two, (1, 2))]: f(*args)',
    'import enum\nclass Size(enum.Enum):\n  BIG = (1, 2)\n  def __init__(self, a, b): self.b = b\n' +
      '  def area(self): return self.b\nsize = Size.BIG\nsize.area(), Size((1, 2)).b',
    'def made(cls):\n  cls.__init__ = lambda self, n: None\n  return cls\n@made\nclass A: pass\nA(1)',
    'if "earlier" in dir(): print(earlier)',
    'amounts = [1, 2]\ntotal(amounts)',
    'total((1.0, 2.0))',
    'await fetch("A".lower())',
    'row = {"id": 1, "name": "a"}\nsave(row)',
    'row = {"name": "a"}\nrow.update(search("a")[0])\nsave(row)',
    'def search(query: str): return query\nsearch(1)',
    'place({"order-id": total([]), "rows": []})',
    'def f(x: float): return x.hex()\nf(1.5)',
    'def f(x: int | list[int]): return x[0]\nf([1])',
    'def f(pairs: list[tuple[int, int] | None]):\n  for a, b in pairs: pass\nf([(1, 2)])',
    'x: int = "a"',
    'x: List[Missing] = [1]',
    'def f(x: Missing) -> "Other": return x\nf(1)',
    'def f(x: int): return x.upper()\nf("a")',
    'def later(): return not_yet_defined()',
    'def f(): return 1 + "a"\ntry: f()\nexcept TypeError: pass',
    'try: import numpy\nexcept ImportError: numpy = None',
    'try: pass\nexcept NoSuchError: pass',
    'from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n  import numpy',
    'exec("made = 1")\nmade',
    'def fill(d): d["l"] = []\nd = {"n": 0}\nfill(d)\nd["l"].append(1)',
    'a = [1]\na += ["a"]\n(1, "a") < (2, None)',
    'class A:\n  def f(self): return self.z\na = A()\na.z = 1\na.f()',
    'import re\nre.match("a", "a").group()',
  ])('%j', async (code) => {
    const result = await success(Monty.exec(code, options));
    expect(result.warnings.filter(({ severity }) => severity !== 'warning')).toEqual([]);
  });
});

test('a mismatch that Python does not mind is an error to typeCheck, and a warning to a run', async () => {
  const rule = 'invalid-assignment';
  expect(await Monty.typeCheck('x: int = "a"')).toMatchObject([{ rule, severity: 'error' }]);
  expect((await Monty.exec('x: int = "a"', { typeCheck: true })).warnings).toMatchObject([
    { rule, severity: 'warning' },
  ]);
});

test('every builtin of Python that the engine has is known to the checker, and refused as the name of a function', async () => {
  const names =
    `abs aiter all anext any ascii bin bool bytearray bytes callable chr classmethod compile complex delattr dict dir
    divmod enumerate eval exec filter float format frozenset getattr globals hasattr hash hex id input int isinstance issubclass
    iter len list locals map max memoryview min next object oct open ord pow print property range repr reversed round set setattr
    slice sorted staticmethod str sum super tuple type vars zip ArithmeticError AssertionError AttributeError BaseException
    ConnectionError EOFError Ellipsis Exception FileExistsError FileNotFoundError FrozenInstanceError IOError ImportError
    IndexError IsADirectoryError KeyError KeyboardInterrupt LookupError MemoryError ModuleNotFoundError NameError
    NotADirectoryError NotImplemented NotImplementedError OSError OverflowError PermissionError RecursionError RuntimeError
    StopIteration SyntaxError SystemExit TimeoutError TypeError UnboundLocalError UnicodeDecodeError UnicodeEncodeError
    UnicodeError ValueError ZeroDivisionError __name__ __file__`.split(/\s+/);
  const results = await Promise.all(names.map((name) => Monty.exec(`${name}\n0`)));
  const present = names.filter((_, index) => results[index]!.status === 'ok');
  expect(present.length).toBeGreaterThan(80);
  expect(await Monty.typeCheck(present.join('\n'))).toEqual([]);
  for (const name of present.filter((one) => /^[a-z]/.test(one))) {
    // The host's function is either called or refused: it is never passed over in silence.
    const outcome = await Monty.exec(`${name}()`, { externalFunctions: { [name]: () => 'mine' } }).then(
      valueOf,
      String,
    );
    expect(outcome).toMatch(/^mine$|builtin/);
  }
});

test("the check knows a REPL's variables, whatever their names", async () => {
  const repl = new MontyRepl({ typeCheck: true, stubs, preamble: 'early = 1' });
  await success(
    repl.feedRun('import json\ntotal = 0\n_private = 1\nlen = "shadowed"\nclass Box: pass\ndef f(a): return a'),
  );
  await repl.setVar('rows', [1]);
  const code = 'total += _private + early + rows[0]\nBox()\njson.dumps(f(total)) + len.upper()';
  expect(await success(repl.feedRun(code))).toMatchObject({ value: '3SHADOWED', warnings: [] });
  await repl.feedRun('gone = 1\nwhile True: pass', { limits: { cpuMs: 10 } });
  expect(await errorOf(repl.feedRun('gone'))).toMatchObject({ kind: 'type-check' });
  await repl.clearState();
  expect(await errorOf(repl.feedRun('rows'))).toMatchObject({ kind: 'type-check' });
});

test('it knows the new variables of a large session too', async () => {
  const repl = new MontyRepl({ typeCheck: true });
  for (const code of ['big = "x" * 3_000_000', 'a = len(big)', 'b = a + 1']) await success(repl.feedRun(code));
  expect(await valueOf(repl.feedRun('b'))).toBe(3_000_001);
});

test('a run that is driven by hand may call any name', async () => {
  expect(await callStep(new MontyRepl({ typeCheck: true }).feedStart('anything(1)'))).toMatchObject({
    name: 'anything',
  });
});

test("one caller's stubs are not visible to the next", async () => {
  expect(await Monty.typeCheck('search("a")', { stubs })).toEqual([]);
  expect(await Monty.typeCheck('search("a")')).toMatchObject([{ rule: 'unresolved-reference' }]);
});

test("broken stubs are the host's error", async () => {
  await expectRejection(Monty.exec('1', { typeCheck: true, stubs: '\ndef f(:' }), 'invalid-argument', /stubs.*line 2/);
});

test('source and stubs with a BOM and CRLF give the same diagnostics', async () => {
  const windows = (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const code = 'x = 1\nsearch(x)';
  expect(await Monty.typeCheck(windows(code), { stubs: windows(stubs) })).toEqual(
    await Monty.typeCheck(code, { stubs }),
  );
});

test('diagnostics are capped, and a check can be cancelled', async () => {
  expect(await Monty.typeCheck('nope\n'.repeat(500))).toHaveLength(100);
  expect(await errorOf(Monty.exec('1', { typeCheck: true, signal: AbortSignal.abort() }))).toMatchObject({
    kind: 'cancelled',
  });
});
