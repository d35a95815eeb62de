import { defaultPlatform, Monty, MontyRepl, MontyWasm, PyInstance, PythonError } from '@monty-sdk/core';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { callStep, errorOf, lines, MIB, resultOf, success, valueOf } from './helpers.ts';

const wasm = new MontyWasm({ isolation: 'none' });
afterAll(() => wasm.dispose());

function open(options: ConstructorParameters<typeof MontyRepl>[0] = {}) {
  const repl = new MontyRepl(options);
  onTestFinished(() => repl.dispose());
  return repl;
}

const COUNTER = lines('def counter():', '    n = 0', '    while True:', '        n += 1', '        yield n');

describe('a traceback', () => {
  test("shows the user's own lines, columns and class", async () => {
    const code = lines(
      'import statistics',
      'class Empty(ValueError): pass',
      'def means(groups):',
      '    for group in groups:',
      '        if not group: raise Empty("no values")',
      '        yield statistics.mean(group)',
      'é = list(means([[1], []]))',
    );
    const error = await errorOf(Monty.exec(code));
    expect(error).toMatchObject({ kind: 'runtime', type: 'Empty', message: 'no values' });
    expect(error.traceback).toMatch(/\nEmpty: no values$/);
    expect(error.traceback).not.toMatch(/__monty|<string>/);
    expect(error.frames).toMatchObject([
      { filename: 'main.py', line: 7, column: 5, sourceLine: 'é = list(means([[1], []]))' },
      { filename: 'main.py', line: 5, functionName: 'means' },
    ]);
  });

  test('ends at the call of a supplied module, even in an earlier feed', async () => {
    const repl = open();
    await success(repl.feedRun('from statistics import mean\n\ndef average(xs):\n    return mean(xs)'));
    const error = await errorOf(repl.feedRun('average([])'));
    expect(error.type).toBe('StatisticsError');
    expect(error.frames.at(-1)).toMatchObject({ line: 4, column: 12, sourceLine: '    return mean(xs)' });
  });
});

describe('a session', () => {
  test('hides its helpers, and survives the shadowing of builtins', async () => {
    const repl = open();
    await success(repl.feedRun('len = next = iter = isinstance = type = exec = getattr = BaseException = sorted = 1'));
    await success(
      repl.feedRun(lines('import heapq', COUNTER, 'for n in counter():', '    if n > 1: break', 'del len')),
    );
    expect(await valueOf(repl.feedRun('(heapq.nsmallest(2, [3, 1, 2]), sorted)'))).toEqual([[1, 2], 1]);
    const names = (await repl.variables()).map(({ name }) => name);
    expect(names).toContain('n');
    expect(names.filter((name) => name.startsWith('_') || name === 'len')).toEqual([]);
  });

  test('lets a later feed inherit from a class, and earlier functions know it', async () => {
    const repl = open({ typeCheck: true });
    await success(
      repl.feedRun(
        lines('class Base:', '    def name(self): return "base"', 'def is_base(x): return isinstance(x, Base)'),
      ),
    );
    await success(
      repl.feedRun(lines('class Child(Base):', '    @property', '    def title(self): return super().name().title()')),
    );
    expect(await valueOf(repl.feedRun('(Child().title, is_base(Child()), is_base(1))'))).toEqual(['Base', true, false]);
  });

  test('goes on from a snapshot taken inside a generator, on another platform', async () => {
    const [first, second] = [open(), open({ platform: wasm })];
    await success(
      first.feedRun('from fractions import Fraction\ndef pages():\n    yield Fraction(1, 2)\n    yield fetch()'),
    );
    await callStep(first.feedStart('str(sum(pages()))'));
    await second.restore(await first.snapshot());
    expect(await valueOf(resultOf((await callStep(second.pending())).resume(1)))).toBe('3/2');
    expect(await valueOf(second.feedRun('import string\nstring.digits[Fraction(4, 2).numerator]'))).toBe('2');
  });

  test('loads a module again after the run that loaded it was rolled back', async () => {
    const repl = open();
    await success(repl.feedRun(`${COUNTER}\nnumbers = counter()\nnext(numbers)`));
    const error = await errorOf(repl.feedRun('import heapq\nfor n in numbers: pass', { limits: { cpuMs: 200 } }));
    expect(error).toMatchObject({ limit: 'cpuMs', state: 'rolled-back' });
    expect(await valueOf(repl.feedRun('import heapq\nheapq.nlargest(1, [next(numbers)])'))).toEqual([2]);
  });

  test('can turn the supplied modules off for one run', async () => {
    const repl = open();
    expect((await errorOf(repl.feedRun('import heapq', { compat: false }))).hint).toContain('turned off');
    expect(await valueOf(repl.feedRun(`${COUNTER}\nnext(counter())`, { compat: false, typeCheck: true }))).toBe(1);
    expect(await errorOf(repl.feedRun('import heapq', { compat: false, typeCheck: true }))).toMatchObject({
      kind: 'type-check',
    });
    await success(repl.feedRun('import heapq'));
  });
});

describe('limits', () => {
  test('stop an endless generator that fills memory', async () => {
    const error = await errorOf(
      Monty.exec(`${COUNTER}\nlist(str(n) * 9999 for n in counter())`, { limits: { memoryBytes: 16 * MIB } }),
    );
    expect(error.limit).toBe('memoryBytes');
  });

  test('stop tasks that only ever wait for each other, with no worker to kill', async () => {
    const code = lines(
      'import asyncio',
      'async def spin():',
      '    while True: await asyncio.sleep(0)',
      'await asyncio.create_task(spin())',
    );
    expect((await errorOf(Monty.exec(code, { platform: wasm, limits: { cpuMs: 500 } }))).limit).toBe('cpuMs');
  });

  test('leave no way to read files through a time zone', async () => {
    const error = await errorOf(Monty.exec('from zoneinfo import ZoneInfo\nZoneInfo("../../etc/passwd")'));
    expect(error.type).toBe('ZoneInfoNotFoundError');
  });

  test('a wait that nothing can end is an error', async () => {
    expect((await errorOf(Monty.exec('import asyncio\nawait asyncio.Event().wait()'))).type).toBe('RuntimeError');
  });
});

describe('the host', () => {
  test('gets builtin values for what stands in for them, and no hidden attributes', async () => {
    const code = lines(
      'from collections import OrderedDict',
      'from enum import Enum, StrEnum',
      'from functools import cached_property',
      'class State(StrEnum): OPEN = "open"',
      'class Side(Enum): LEFT = 1',
      'class Base: pass',
      'class Row(Base):',
      '    @cached_property',
      '    def total(self): return 1',
      'row = Row()',
      'row.size = row.total',
      '[OrderedDict(a=State.OPEN), row, Side.LEFT]',
    );
    const [dict, row, side] = (await valueOf(Monty.exec(code))) as [unknown, PyInstance, PyInstance];
    expect(dict).toEqual({ a: 'open' });
    expect(row).toBeInstanceOf(PyInstance);
    expect(row.attributes).toEqual({ total: 1, size: 1 });
    expect(side.attributes).toMatchObject({ name: 'LEFT', value: 1 });
  });

  test('can raise a builtin exception that the engine lacks', async () => {
    const fetch = () => {
      throw new PythonError('ConnectionResetError', 'gone');
    };
    const code = lines('try: fetch()', 'except ConnectionError as error: seen = repr(error)', 'seen');
    expect(await valueOf(Monty.exec(code, { externalFunctions: { fetch } }))).toBe("ConnectionResetError('gone')");
  });

  test('has its plain functions gathered, failures and all', async () => {
    const half = (n: number) => {
      if (n % 2) throw new PythonError('ValueError', 'odd');
      return n / 2;
    };
    const code = 'import asyncio\nrepr(await asyncio.gather(*[half(n) for n in (2, 3)], 7, return_exceptions=True))';
    const result = await success(Monty.exec(code, { externalFunctions: { half }, typeCheck: true }));
    expect(result.value).toBe("[1, ValueError('odd'), 7]");
  });

  test('hears of no missing await when a timeout is not reached', async () => {
    const code = 'import asyncio\nawait asyncio.wait_for(asyncio.create_task(later()), 60)';
    const result = await success(Monty.exec(code, { externalFunctions: { later: () => Promise.resolve(1) } }));
    expect([result.value, result.warnings]).toEqual([1, []]);
  });

  test('sees sys.exit() as the end, and any other status as a failure', async () => {
    expect((await success(Monty.exec('import sys\nprint(1)\nsys.exit()\nprint(2)'))).stdout).toBe('1\n');
    expect(await errorOf(Monty.exec('import sys\nsys.exit(2)'))).toMatchObject({ type: 'SystemExit', message: '2' });
  });
});

describe.each([false, true])('with typeCheck %s, the hint', (typeCheck) => {
  test.each([
    ['import pandas as pd', 'csv.DictReader'],
    ['import numpy', 'comprehensions'],
    ['import requests', 'network'],
    ['import urllib.request', 'network'],
    ['from concurrent.futures import ThreadPoolExecutor', 'asyncio.gather'],
    ['from tools import search', 'already in scope'],
    ['input()', 'Put the value in the script'],
    ['import shutil\nshutil.chown("a")', 'Write this one yourself'],
    ['class A:\n    def __hash__(self): return search()\n{A()}', 'that call first'],
    ['"a".encode("cp037")', 'Windows-1252'],
  ])('for %j says what to write', async (code, advice) => {
    const error = await errorOf(Monty.exec(code, { typeCheck, externalFunctions: { search: () => '' } }));
    expect(error.hint).toContain(advice);
  });
});

test('a feed that cannot be compiled runs none of its code, and is shown in place', async () => {
  const result = await Monty.exec('print(1)\nclass A:\n    nonlocal x', { platform: defaultPlatform() });
  expect(result).toMatchObject({ stdout: '', error: { kind: 'syntax', frames: [{ filename: 'main.py', line: 3 }] } });
});

test.each(['compile', 'globals', 'memoryview'])('a host function can be called %s', async (name) => {
  const externalFunctions = { [name]: (text: string) => `host ${text}` };
  expect(await valueOf(Monty.exec(`${name}("a")`, { externalFunctions }))).toBe('host a');
});

test.each([
  ['import html; html.unescape("&Zcaron;")', 'Ž'],
  ['import shlex; shlex.split("a \'b c\'", posix=False)', ['a', "'b c'"]],
  ['import ipaddress; ipaddress.ip_address("fe80::1%eth0").scope_id', 'eth0'],
  ['import fractions; format(fractions.Fraction(1, 3), ".3g")', '0.333'],
  ['import urllib.parse; urllib.parse.urlparse(b"//a/b").netloc.decode()', 'a'],
  ['import logging; logging.Formatter("$message", style="$").format(logging.makeLogRecord({"msg": "a"}))', 'a'],
  ['"あ".encode("shift_jis").hex()', '82a0'],
])("a module from CPython gives CPython's answer to %s", async (code, value) => {
  expect(await valueOf(Monty.exec(code))).toEqual(value);
});

test.each([
  'import queue; queue.Queue().get()',
  'import cmath; cmath.sqrt(cmath.inf)',
  'import xml.etree.ElementTree as ET; ET.fromstring(\'<!DOCTYPE a [<!ENTITY b "c">]><a/>\')',
  'import xml.etree.ElementTree as ET; ET.tostring(ET.Element("a"), method="html")',
  'import struct; struct.pack_into("B", bytearray(1), -1, 0)',
])('a supplied module refuses %s', async (code) => {
  expect(await errorOf(Monty.exec(code))).toMatchObject({ type: 'NotImplementedError', hint: expect.any(String) });
});
