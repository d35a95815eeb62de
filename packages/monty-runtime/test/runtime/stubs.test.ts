import { defaultPlatform } from '@monty-sdk/core';
import { defineExtension, hostFunction } from '@monty-sdk/runtime';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { assertStatus, errorOf, ok, opener } from './helpers.ts';
import { DEFINITIONS, sample, text } from './random-schemas.ts';

const open = opener();

const Customer = z.object({ id: z.int(), name: z.string().describe('In full'), tags: z.array(z.string()).optional() });
const search = hostFunction({
  name: 'search',
  description: 'Find customers.',
  input: z.object({
    limit: z.int().default(10),
    query: z.string().describe('A name'),
    size: z.enum(['s', 'm']).optional(),
  }),
  output: z.array(Customer),
  awaitable: true,
  handler: () => [{ id: 1, name: 'Ann' }],
});

function stubOf(schema: object) {
  const input = { type: 'object', properties: { x: schema }, required: ['x'], $defs: DEFINITIONS };
  return open({ functions: [hostFunction({ name: 'f', input, handler: () => 1 })] }).stubs();
}

test('a stub has the signature, the docstring and the types, each of them once', () => {
  const get = hostFunction({ name: 'get', output: Customer.nullable(), handler: () => null });
  expect(open({ extensions: [defineExtension({ namespace: 'crm', functions: [search, get] })] }).stubs())
    .toBe(`import datetime
from typing import Any, Literal, NotRequired, TypedDict

class CrmSearchResult(TypedDict):
    id: int
    name: str  # In full
    tags: NotRequired[list[str]]

async def crm_search(query: str, limit: int = 10, size: Literal["s", "m"] | None = None) -> list[CrmSearchResult]:
    """Find customers.

    query: A name
    """

def crm_get() -> CrmSearchResult | None: ...
`);
});

test.each([
  [{ $ref: '#/$defs/Size' }, 'Literal["s", "m"]'],
  [{ oneOf: [{ const: 'a' }, { const: 1 }, { type: 'null' }, { type: 'number' }] }, 'Literal["a", 1] | float | None'],
  [{ type: 'string', nullable: true }, 'str | None'],
  [{ allOf: [{ type: ['number', 'string'] }, { type: 'integer' }] }, 'int'],
  [{ type: 'array', items: [{ type: 'string' }, { type: 'boolean' }] }, 'tuple[str, bool]'],
  [{ type: 'object', additionalProperties: { type: 'integer' } }, 'dict[str, int]'],
  [{ $ref: '#/$defs/Json' }, 'str | list[Any]'],
  [{ $ref: '#/$defs/Node' }, 'Node'],
  [{ $ref: 'other.json#/Thing' }, 'Any'],
  [{ anyOf: [{ $ref: '#/properties/x' }] }, 'Any'],
  [{ type: 'whatever' }, 'Any'],
])('%j is %s', (schema, annotation) => {
  expect(stubOf(schema)).toContain(`def f(x: ${annotation}) -> Any`);
});

test('a small schema that multiplies itself gives a stub of bounded size', () => {
  const levels = Array.from({ length: 40 }, (_, at) => {
    const below = { $ref: `#/properties/x/$defs/${at + 1}` };
    return { type: 'array', prefixItems: [below, below] };
  });
  const choices = Array.from({ length: 30 }, () => ({ anyOf: [{ minimum: 1 }, { maximum: 1 }] }));
  expect(stubOf({ ...levels[0], $defs: levels }).length).toBeLessThan(30_000);
  expect(stubOf({ allOf: choices })).toContain('x: Any');
});

test('the stubs of random schemas pass the checker, and their values cross both ways', async () => {
  const drawn = fc.sample(fc.tuple(sample, text), { seed: 11, numRuns: 300 });
  const functions = drawn.map(([{ schema }, description], at) => {
    const input = { type: 'object', properties: { x: schema }, required: ['x'], $defs: DEFINITIONS };
    return hostFunction({ name: `f${at}`, description, input, output: input, handler: (args) => args });
  });
  const runtime = open({ functions, typeCheck: true });
  // As a script, and not as a stub file, since the checker reports only on the script.
  const findings = await defaultPlatform().typeCheck(runtime.stubs());
  const lines = runtime.stubs().split('\n');
  expect(
    findings.filter(({ rule }) => rule !== 'empty-body').map(({ line, message }) => [lines[line - 1], message]),
  ).toEqual([]);

  const code = drawn.map((_, at) => `f${at}(**f${at}(values[${at}]))`).join('\n');
  const result = await runtime.execute(code, { inputs: { values: drawn.map(([{ value }]) => value) } }).result;
  expect(assertStatus(result, 'ok').warnings).toEqual([]);
  expect(result.calls).toHaveLength(600);
});

function checked() {
  const ran: unknown[] = [];
  const input = z.object({
    to: z.string(),
    count: z.int().optional(),
    size: z.enum(['s', 'm']).default('s'),
    on: z.iso.date().optional(),
    price: z.number().optional(),
    ids: z.array(z.int()).optional(),
    filter: z.object({ min: z.int(), tag: z.string().optional() }).optional(),
    from: z.string().optional(),
    at: z.date().optional(),
    page: z.coerce.number().optional(),
  });
  const send = hostFunction({
    name: 'send',
    input,
    output: z.object({ n: z.number() }),
    handler: (args) => ({ n: ran.push(args) }),
  });
  return { ran, runtime: open({ functions: [send, search], typeCheck: true }) };
}

test.each([
  ['send(too="b")', 'too'],
  ['send()', 'to'],
  ['send(5)', 'str'],
  ['send("a", count="3")', 'int'],
  ['send("a", size="xl")', 'xl'],
  ['send("a", count=1.5)', 'int'],
  ['send("a", filter={"tag": "t"})', 'min'],
  ['sned("a")', 'sned'],
  ['from functions import send', 'functions'],
])('the check stops %s before any side effect', async (mistake, text) => {
  const { runtime, ran } = checked();
  const error = await errorOf(runtime, `x = 1\nsend("a")${'\n'.repeat(7)}${mistake}`);
  expect(error).toMatchObject({ kind: 'type-check', message: expect.stringContaining(text) });
  expect([error.diagnostics![0]!.line, ran]).toEqual([9, []]);
});

test.each([
  'sum(map(len, ["ab"]))',
  'await send("a")',
  'import asyncio\nawait asyncio.gather(send("a"), search("b"))',
  'import asyncio\nawait asyncio.gather(*[send(x) for x in "ab"])',
  'for size in ["s", "m"]:\n    send("a", size=size)',
  'send("a", size="S".lower())',
  'send("a", size=None, count=None)',
  'send("a", count=6 / 2)',
  'send("a", count=3.0)',
  'send("a", at="2024-01-02", page="3")',
  'from datetime import date\nsend("a", on=date(2024, 1, 2))',
  'from pathlib import Path\nsend(Path("/a"))',
  'from decimal import Decimal\nsend("a", price=Decimal("1.5"))',
  'send("a", ids=(1, 2))\nsend("a", ids={1, 2})',
  'f = {"min": 1}\nsend("a", filter=f)',
  'send("a", filter={"min": 1, "tag": None})',
  'send("a", filter={"min": 1, "other": 2})',
  'from dataclasses import dataclass\n@dataclass\nclass F:\n    min: int\nsend("a", filter=F(1))',
  'args = {"to": "a", "count": 1}\nsend(**args)',
  'send("a", **{"from": "b"})',
  'send(*["a", 1])',
  'rows = await search("a")\nrows[0]["score"] = 1.5\nrows[0]["score"] + rows[0]["id"]',
  'rows = await search("a")\nsorted(rows, key=lambda r: r["name"])[0].get("tags", [])',
  'r = send("a")\nr.update(extra=1)\nr.pop("n")\nr.clear()',
  'def first(rows: list[SearchResult]) -> SearchResult:\n    return rows[0]',
  'try:\n    send(5)\nexcept TypeError:\n    pass',
  'def send(x):\n    return x\nsend(5)',
  'search = "text"\nsearch.upper()',
  'help("send")',
])('the check passes what runs: %s', async (code) => {
  expect((await ok(checked().runtime, code)).status).toBe('ok');
});

test('what is doubtful runs, with a warning', async () => {
  const result = await ok(checked().runtime, 'rows = await search("a")\nif len(rows) > 5:\n    rows[0]["nmae"]');
  expect(result.warnings).toMatchObject([{ line: 3, severity: 'warning' }]);
});

test("the check knows earlier runs, a restored session and the host's own stubs", async () => {
  const options = {
    typeCheck: true,
    stubs: 'def double(n: int) -> int: ...',
    externalFunctions: { double: (n: number) => n * 2 },
    functions: [search],
  };
  const [runtime, later] = [open(options), open(options)];
  await ok(runtime, 'total = len(await search("a"))');
  await later.restore(await runtime.snapshot());
  expect((await ok(later, 'total += double(len(await search("a")))\ntotal')).value).toBe(3);
  expect((await errorOf(later, 'await search("a")\ndouble(m=1)')).kind).toBe('type-check');
});
