import { Monty } from '@monty-sdk/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';

// The makers' own binding, over an older engine. Its binary is locked for Linux x64 only.
const peer = await import('@pydantic/monty').catch(() => undefined);
const NO_PEER = '@pydantic/monty has no binary for this system';

const inputs = { n: 7, text: 'héllo wörld', rows: [3, 1, 2] };
const externalFunctions = {
  add: (a: number, b: number) => a + b,
  keywords: (...args: unknown[]) => JSON.stringify(args),
};

/** The peer gives every dict as a `Map`, and marks its tuples. */
function plain(value: unknown): unknown {
  if (Array.isArray(value)) return Array.from(value, plain);
  if (value instanceof Map) return [...value].map(plain);
  if (value instanceof Set) return { set: [...value].map(plain) };
  if (value instanceof Uint8Array) return { bytes: [...value] };
  if (typeof value === 'bigint' && Number.isSafeInteger(Number(value))) return Number(value);
  return typeof value === 'object' && value ? Object.entries(value).map(plain) : value;
}

function theirs(code: string) {
  let stdout = '';
  try {
    const program = new peer!.Monty(code, { inputs: Object.keys(inputs) });
    const value: unknown = program.run({
      inputs,
      externalFunctions,
      printCallback: (_, text: string) => void (stdout += text),
    });
    return { stdout, value: plain(value) };
  } catch (error) {
    if (!(error instanceof peer!.MontyError)) throw error;
    return { stdout, raised: error.exception.typeName };
  }
}

async function ours(code: string) {
  const result = await Monty.exec(code, { inputs, externalFunctions });
  return {
    stdout: result.stdout,
    ...(result.status === 'ok' ? { value: plain(result.value) } : { raised: result.error.type }),
  };
}

test.for([
  'def fib(k): return k if k < 2 else fib(k - 1) + fib(k - 2)\n[fib(k) for k in range(n)]',
  '{word: len(word) for word in text.split()}',
  '(n ** 30, -n // 2, n / 4, n % -3, b"a\\xff", None, {1, 2})',
  'for k, row in enumerate(sorted(rows, reverse=True)): print(f"{k:>3}: {row:.2f}", end="|")',
  'import json\njson.loads(json.dumps({"a": rows, "b": text}))',
  'import re, math\nre.findall(r"\\w+", text), math.sqrt(n), math.gcd(n, 21)',
  'add(add(1, 2), n), keywords(1, "a", key=2)',
  'try: rows[9]\nexcept LookupError as e: print(type(e).__name__, e)\nfinally: print("end")',
  'print("before")\n{}["missing"]',
  'missing_function()',
  'def f(): f()\nf()',
  'def f(:',
])('%j gives the same', async (code, { skip }) => {
  skip(!peer, NO_PEER);
  expect(await ours(code)).toEqual(theirs(code));
});

const { number } = fc.letrec<{ number: string; list: string; text: string }>((tie) => {
  const join = (template: string, ...kinds: ('number' | 'list' | 'text')[]) =>
    fc
      .tuple(...kinds.map((kind) => tie(kind)))
      .map((parts) => template.replace(/\$(\d)/g, (_, at) => parts[Number(at)]!));
  const shallow = { maxDepth: 3, depthIdentifier: 'expression' };
  return {
    number: fc.oneof(
      shallow,
      fc.oneof(
        fc.integer({ min: -50, max: 50 }).map((value) => `(${value})`),
        fc.constant('n'),
      ),
      ...['+', '-', '*', '//', '%'].map((operator) => join(`($0 ${operator} $1)`, 'number', 'number')),
      join('add($0, $1)', 'number', 'number'),
      join('($0 if $1 < 3 else len($2))', 'number', 'number', 'text'),
      join('sum($0)', 'list'),
      join('$0[$1]', 'list', 'number'),
    ),
    list: fc.oneof(
      shallow,
      fc.constant('rows'),
      join('[$0, $1]', 'number', 'number'),
      join('sorted($0 + $1)', 'list', 'list'),
      join('[k * $0 for k in $1 if k % 2]', 'number', 'list'),
    ),
    text: fc.oneof(shallow, fc.constant('text'), join('str($0)', 'list'), join('$0[$1:].upper()', 'text', 'number')),
  };
});

test('seeded random programs give the same', async ({ skip }) => {
  skip(!peer, NO_PEER);
  const property = fc.asyncProperty(number, number, async (printed, returned) => {
    const code = `print(${printed})\n${returned}`;
    expect(await ours(code)).toEqual(theirs(code));
  });
  await fc.assert(property, { seed: 18, numRuns: 500 });
});
