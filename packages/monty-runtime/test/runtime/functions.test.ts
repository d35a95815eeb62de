import { FatalHostError, PyDecimal, PythonError } from '@monty-sdk/core';
import { defineExtension, type HostContext, hostFunction, MontyRuntime } from '@monty-sdk/runtime';
import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { type } from 'arktype';
import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { z as z3 } from 'zod/v3';
import { blocker, errorOf, gate, ok, onEveryPlatform, outcomes, valueOf } from './helpers.ts';

const INPUTS = {
  zod: z.object({ limit: z.int().min(1).default(10), query: z.string(), tag: z.string().optional() }),
  valibot: toStandardJsonSchema(
    v.object({
      limit: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), 10),
      query: v.string(),
      tag: v.optional(v.string()),
    }),
  ),
  arktype: type({ limit: 'number.integer >= 1 = 10', query: 'string', 'tag?': 'string' }),
  'zod 3': z3.object({ limit: z3.number().int().min(1).default(10), query: z3.string(), tag: z3.string().optional() }),
  'JSON Schema': Object.freeze({
    type: 'object',
    properties: {
      limit: { type: 'integer', minimum: 1, default: 10 },
      query: { type: 'string' },
      tag: { type: 'string' },
    },
    required: ['query'],
  }),
};

const echo = (input: object, name = 'echo') => hostFunction({ name, input, handler: (args) => args });
const giving = (output: object, value: unknown) => hostFunction({ name: 'give', output, handler: () => value });

onEveryPlatform((open) => {
  describe.each(Object.entries(INPUTS))('with %s', (_, input) => {
    test.each([
      ['find("a")', { query: 'a', limit: 10 }],
      ['find("a", 3, "t")', { query: 'a', limit: 3, tag: 't' }],
      ['find(tag="t", query="a")', { query: 'a', limit: 10, tag: 't' }],
      ['find("a", None, tag=None)', { query: 'a', limit: 10 }],
      ['find(*["a"], **{"limit": 2.0})', { query: 'a', limit: 2 }],
      ['await find("a")', { query: 'a', limit: 10 }],
    ])('%s binds', async (code, expected) => {
      expect(await valueOf(open({ functions: [echo(input, 'find')] }), code)).toEqual(expected);
    });

    test.each([
      ['find("a", limt=3)', 'TypeError', "unexpected keyword argument 'limt'"],
      ['find("a", query="b")', 'TypeError', "multiple values for argument 'query'"],
      ['find("a", 1, "t", 4)', 'TypeError', 'takes 3 positional arguments but 4 were given'],
      ['find(limit=1)', 'TypeError', "missing 1 required argument: 'query'"],
      ['find(5)', 'TypeError', 'query: expected str, got 5'],
      ['find(None)', 'TypeError', 'query: expected str, got None'],
      ['find(b"a")', 'TypeError', "query: expected str, got b'a'"],
      ['find("a", True)', 'TypeError', 'limit: expected int, got True'],
      ['find("a", 0)', 'ValueError', 'limit: '],
    ])('%s is a %s', async (code, errorType, text) => {
      const handler = vi.fn<() => void>();
      const runtime = open({ functions: [hostFunction({ name: 'find', input, handler })] });
      const result = await ok(runtime, `try:\n    ${code}\nexcept ${errorType} as e:\n    print(e)`);
      expect(result.stdout).toContain(text);
      expect(result.stdout).toContain('Signature: find(query: str, limit: int = 10, tag: str | None = None) -> Any');
      expect(outcomes(result)).toEqual(['find invalid']);
      expect(handler).not.toHaveBeenCalled();
    });
  });

  test('None reaches a parameter that is nullable, required or not', async () => {
    const input = z.object({ a: z.string().nullable(), b: z.string().nullable().default('x') });
    expect(await valueOf(open({ functions: [echo(input)] }), 'echo(None, None)')).toEqual({ a: null, b: null });
  });

  test('extra keywords pass only where the schema asks for them', async () => {
    const runtime = open({ functions: [echo(z.object({ a: z.int() }).catchall(z.string()))] });
    expect(await valueOf(runtime, 'echo(1, b="x")')).toEqual({ a: 1, b: 'x' });
    expect((await errorOf(runtime, 'echo(1, b=2)')).type).toBe('TypeError');
    expect(await ok(runtime, 'echo(1, __proto__="x")')).toMatchObject({ status: 'ok' });
    expect(runtime.stubs()).toContain('def echo(a: int, **kwargs: str)');
  });

  test('the input may be a union, a named schema or asynchronous', async () => {
    const shape = z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('circle'), radius: z.number() }),
      z.object({ kind: z.literal('square'), side: z.number() }),
    ]);
    const slow = z.object({ id: z.string().refine(async (id) => id === 'a', 'no such id') }).meta({ id: 'Slow' });
    const runtime = open({ functions: [echo(shape), echo(slow, 'slow')] });
    expect(await valueOf(runtime, 'echo("square", side=2)')).toEqual({ kind: 'square', side: 2 });
    expect((await errorOf(runtime, 'echo("square", radius=2)')).message).toContain('side');
    expect(await valueOf(runtime, 'slow("a")')).toEqual({ id: 'a' });
    expect(await errorOf(runtime, 'slow("b")')).toMatchObject({
      type: 'ValueError',
      message: expect.stringMatching(/id: no such id/),
    });
    expect(runtime.schemas[1]!.inputSchema).toMatchObject({ type: 'object', required: ['id'] });
  });

  test.each([
    [z.iso.date(), 'date(2024, 2, 29)', '2024-02-29'],
    [z.iso.date(), 'datetime(2024, 2, 29, 9)', '2024-02-29'],
    [z.iso.datetime(), 'datetime(2024, 2, 29, 9, 30)', '2024-02-29T09:30:00Z'],
    [z.iso.datetime(), 'datetime(2024, 2, 29, 9, tzinfo=timezone(timedelta(hours=2)))', '2024-02-29T07:00:00Z'],
    [
      z.iso.datetime({ offset: true }),
      'datetime(2024, 2, 29, 9, tzinfo=timezone(timedelta(hours=2)))',
      '2024-02-29T09:00:00+02:00',
    ],
    [z.date(), 'datetime(2024, 2, 29, 9)', new Date('2024-02-29T09:00:00Z')],
    [z.date(), '"2024-02-29"', new Date('2024-02-29')],
    [z.string(), 'Decimal("1.20")', '1.20'],
    [z.string(), 'Path("/a/b")', '/a/b'],
    [z.number(), 'Decimal("1.5")', 1.5],
    [z.bigint(), '5', 5n],
    [z.coerce.number(), '"5"', 5],
    [z.array(z.int()), '(1, 2)', [1, 2]],
    [z.array(z.int()), '{1}', [1]],
    [z.instanceof(Uint8Array), 'b"a"', Uint8Array.of(97)],
    [z.record(z.string(), z.int()), '{2024: 1}', { 2024: 1 }],
    [z.object({ x: z.int(), y: z.int().optional() }), 'Point(1, None)', { x: 1 }],
    [z.union([z.int(), z.array(z.iso.date())]), '[date(2024, 1, 2)]', ['2024-01-02']],
  ])('argument %#: Python values arrive as the schema declares', async (schema, python, expected) => {
    const handler = vi.fn<(args: unknown) => void>();
    const runtime = open({ functions: [hostFunction({ name: 'take', input: z.object({ value: schema }), handler })] });
    const imports = `from datetime import date, datetime, timedelta, timezone
from decimal import Decimal
from pathlib import Path
from dataclasses import dataclass
@dataclass
class Point:
    x: int
    y: int`;
    await ok(runtime, `${imports}\ntake(${python})`);
    expect(handler.mock.calls[0]![0]).toEqual({ value: expected });
  });

  class Row {
    get price() {
      return 7;
    }
  }
  const noon = new Date('2024-03-01T12:00:00Z');

  test.each([
    [z.number(), 7, '7.0'],
    [z.int(), -0, '0'],
    [z.union([z.number(), z.int()]), 7, '7'],
    [z.array(z.object({ price: z.number().nullable() })), [{ price: 7, secret: 1 }], "[{'price': 7.0}]"],
    [z.object({ price: z.number() }), new Row(), "{'price': 7.0}"],
    [z.object({ at: z.iso.datetime() }), { at: noon }, "{'at': '2024-03-01T12:00:00.000Z'}"],
    [z.iso.date(), noon, "'2024-03-01'"],
    [z.date(), noon, 'datetime.datetime(2024, 3, 1, 12, 0, tzinfo=datetime.timezone.utc)'],
    [z.string(), new PyDecimal('1.20'), "'1.20'"],
    [z.tuple([z.string(), z.number()]), ['a', 1], "('a', 1.0)"],
    [z.string().nullable(), undefined, 'None'],
    [z.void(), undefined, 'None'],
    [z.string().transform((text) => text.length), 'abc', '3'],
    [{ type: 'object', additionalProperties: { type: 'number' } }, { a: 1, b: undefined }, "{'a': 1.0}"],
    [{ type: 'integer' }, 2n ** 70n, String(2n ** 70n)],
    [{ type: 'string', format: 'date-time' }, noon, "'2024-03-01T12:00:00.000Z'"],
  ])('result %#: Python gets the type that the stub names', async (schema, value, repr) => {
    expect((await ok(open({ functions: [giving(schema, value)] }), 'give()')).repr).toBe(repr);
  });

  test("a result that breaks its schema is the tool's fault", async () => {
    const runtime = open({ functions: [giving(z.array(z.object({ id: z.int() })), [{ id: 'x' }])] });
    const { type: errorType, message } = await errorOf(runtime, 'give()');
    expect(errorType).toBe('RuntimeError');
    expect(message).toMatch(/the tool's fault.*result\[0\]\['id'\]: expected int, got 'x'/);
  });

  test('plain schemas are read as their authors meant them', async () => {
    const input = {
      type: 'object',
      properties: {
        slug: { type: 'string', pattern: '^[a-z\\_\\-]+$' },
        note: { type: 'string', nullable: true },
        tags: { type: 'array', items: { type: 'object' }, uniqueItems: true },
        lost: { $ref: '#/$defs/Missing' },
        page: { type: 'object', properties: { size: { type: 'integer', default: 5 } }, additionalProperties: false },
        since: { type: 'string', default: null },
      },
    };
    const runtime = open({ functions: [echo(input)] });
    const good = 'echo("a-b", None, lost=1, page={})';
    expect(await valueOf(runtime, good)).toEqual({ slug: 'a-b', note: null, lost: 1, page: { size: 5 } });
    expect((await errorOf(runtime, 'echo("A")')).type).toBe('ValueError');
    expect((await errorOf(runtime, 'echo(page={"sise": 1})')).message).toContain("page['sise']");
    expect((await errorOf(runtime, 'echo(tags=[{"a": 1, "b": 2}, {"b": 2, "a": 1}])')).message).toContain('differ');
    expect(await valueOf(runtime, 'len(echo(tags=[{"n": n} for n in range(20000)])["tags"])')).toBe(20_000);
  });

  test('a constraint that cannot be read is skipped, and a default that breaks its schema is not filled in', async () => {
    const properties = {
      name: { type: 'string', pattern: '^[\\w-.]+$' },
      code: { type: 'string', pattern: '(?i)^[a-z]+$', example: { id: 1 } },
      since: { type: 'string', format: 'date', default: '' },
      sort: { enum: ['asc'], default: '' },
      size: { type: 'integer', minimum: 0, exclusiveMinimum: true, default: 5 },
    };
    const runtime = open({ functions: [echo({ type: 'object', properties })] });
    expect(await valueOf(runtime, 'echo("a.b", "Ab")')).toEqual({ name: 'a.b', code: 'Ab', size: 5 });
    for (const bad of ['"a b"', 'since=""', 'size=0'])
      expect((await errorOf(runtime, `echo(${bad})`)).type).toBe('ValueError');
  });

  test.each([
    [z3.object({ a: z3.string() }).passthrough(), 'a="x", b=1', { a: 'x', b: 1 }],
    [z3.object({ a: z3.string().optional().or(z3.literal('')) }), '', {}],
    [z3.object({ a: z3.nativeEnum({ 0: 'Low', Low: 0 }), b: z3.bigint() }), '0, 2**60', { a: 0, b: 2n ** 60n }],
    [z3.lazy(() => z3.object({ a: z3.tuple([z3.string(), z3.number().optional()]) })), '("x", 1)', { a: ['x', 1] }],
    [z.object({ a: z.string().catch('d') }), '', { a: 'd' }],
  ])('zod schema %# takes what zod takes', async (input, args, expected) => {
    expect(await valueOf(open({ functions: [echo(input)] }), `echo(${args})`)).toEqual(expected);
  });

  test('an argument that is nested without end is refused before it is validated', async () => {
    const input = { type: 'object', properties: { next: { $ref: '#' } } };
    const error = await errorOf(
      open({ functions: [echo(input)] }),
      'd = {}\nfor _ in range(400): d = {"next": d}\necho(d)',
    );
    expect(error).toMatchObject({ type: 'ValueError', message: expect.stringContaining('200 levels deep') });
  });

  test('no argument can stall the host in a validator', async () => {
    const node = (tag: object) => ({ type: 'object', properties: { child: { $ref: '#/properties/tree' }, tag } });
    const tree = (...tags: object[]) => ({ type: 'object', properties: { tree: { anyOf: tags.map(node) } } });
    const runtime = open({
      functions: [
        echo(tree({ const: 'a' }, { const: 'b' }), 'tagged'),
        echo(tree({ minLength: 1 }, { maxLength: 1 }), 'untagged'),
        echo({ type: 'object', properties: { url: { type: 'string', format: 'url' } } }, 'visit'),
        echo(z.object({ ids: z.array(z.int()) }), 'many'),
      ],
    });
    await ok(runtime, 'tree = {"tag": "b"}\nfor _ in range(60): tree = {"child": tree, "tag": "b"}\ntagged(tree)');
    expect((await errorOf(runtime, 'untagged(tree)')).message).toContain('too complex');
    expect((await errorOf(runtime, 'visit("http://" + "a" * 99 + "! ")')).type).toBe('ValueError');
    expect((await errorOf(runtime, 'many([None] * 1_000_001)')).message).toContain('more than 1000000 values');
  });

  test('a library is shown one of very many wrong items, unless it takes them', async () => {
    const look = vi.fn<(item: unknown) => unknown>((item) => item);
    const runtime = open({
      functions: [
        echo(z.object({ ids: z.array(z.preprocess(look, z.string())) })),
        echo(z.object({ ids: z.array(z.string().catch('none')) }), 'lenient'),
      ],
    });
    expect((await errorOf(runtime, 'echo(["a"] * 500 + [1] * 50_000)')).message).toContain(
      'ids[500]: expected str, got 1',
    );
    expect(look.mock.calls.length).toBeLessThan(200);
    expect(await valueOf(runtime, 'lenient([1] * 5000)["ids"].count("none")')).toBe(5000);
  });

  test('a rounded integer in a result is refused, and a bigint is exact', async () => {
    const output = { type: 'object', properties: { id: { type: 'integer' } } };
    expect((await errorOf(open({ functions: [giving(output, { id: 2 ** 60 })] }), 'give()')).message).toContain(
      "['id']",
    );
    expect(await valueOf(open({ functions: [giving(output, { id: 2n ** 60n })] }), 'give()["id"] == 2**60')).toBe(true);
  });

  test('a result that holds itself is refused', async () => {
    const cycle: Record<string, unknown> = {};
    cycle.a = cycle.b = cycle;
    expect((await errorOf(open({ functions: [giving({ type: 'object' }, cycle)] }), 'give()')).message).toContain(
      'cycle',
    );
  });

  test('names that Python cannot use go through one table', async () => {
    const input = z.object({ from: z.string(), '2fa': z.boolean(), 'page-size': z.int(), filter: z.string() });
    const names = {
      'get-user': 'get_user',
      from: 'from_',
      '2fa': '_2fa',
      open: 'open_',
      filter: 'filter_',
      größe: 'größe',
    };
    const runtime = open({ functions: Object.keys(names).map((name) => echo(input, name)) });
    const args = { from: 'a', '2fa': true, 'page-size': 1, filter: 'f' };
    for (const [name, inPython] of Object.entries(names)) {
      const result = await ok(runtime, `${inPython}(from_="a", _2fa=True, page_size=1, filter="f")`);
      expect(result).toMatchObject({ value: args, calls: [{ name }] });
      expect(runtime.systemPrompt()).toContain(`def ${inPython}(from_: str, _2fa: bool, page_size: int, filter: str)`);
      expect(await runtime.invoke(name, args)).toEqual(args);
    }
    expect(await valueOf(runtime, 'list(filter(None, [0, 1]))')).toEqual([1]);
    expect(await valueOf(runtime, 'get_user(**{"from": "a", "2fa": True, "page-size": 1, "filter": "f"})')).toEqual(
      args,
    );
  });

  test('a plain function blocks, even with an async handler', async () => {
    const slow = hostFunction({ name: 'slow', handler: async () => 2 });
    const code = 'import asyncio\n[slow() + 1, await slow(), await asyncio.gather(slow(), slow())]';
    expect(await valueOf(open({ functions: [slow] }), code)).toEqual([3, 2, [2, 2]]);
  });

  test('awaitable functions overlap, and the slowest holds no other back', async () => {
    const last = gate();
    const meet = hostFunction({
      name: 'meet',
      input: z.object({ n: z.int() }),
      awaitable: true,
      handler: async ({ n }) => (n === 0 ? await last.opened : n === 2 ? last.open() : undefined) ?? n,
    });
    const code =
      'import asyncio\nasync def two():\n    return [await meet(1), await meet(2)]\nawait asyncio.gather(meet(0), two())';
    expect(await valueOf(open({ functions: [meet] }), code)).toEqual([0, [1, 2]]);
  });

  test('a missing await is reported', async () => {
    const find = hostFunction({ name: 'find', awaitable: true, handler: () => 1 });
    expect((await ok(open({ functions: [find] }), 'print(find())')).warnings[0]!.message).toContain('await find(');
  });

  test('errors are catchable, and mapError decides what the script and the events see', async () => {
    const fail = (name: string, error: Error) =>
      hostFunction({ name, awaitable: true, handler: () => Promise.reject(error) });
    const runtime = open({
      functions: [fail('missing', new PythonError('KeyError', 'no such user')), fail('leaky', new TypeError('pw=1'))],
      mapError: () => new Error('hidden'),
    });
    const events: unknown[] = [];
    runtime.subscribe((event) => events.push(event));
    const code =
      'for f in [missing, leaky]:\n    try:\n        await f()\n    except Exception as e:\n        print(repr(e))';
    expect((await ok(runtime, code)).stdout).toBe("KeyError('no such user')\nRuntimeError('hidden')\n");
    expect(JSON.stringify(events)).not.toContain('pw=1');
  });

  test('a fatal error ends the run, aborts its other calls and rejects', async () => {
    const { block, entered } = blocker('block', true);
    const fatal = new FatalHostError('no key');
    const boom = hostFunction({ name: 'boom', awaitable: true, handler: () => Promise.reject(fatal) });
    const runtime = open({ functions: [block, boom] });
    const code =
      'import asyncio\nx = 1\ntry:\n    await asyncio.gather(block(), boom())\nexcept BaseException:\n    pass';
    await expect(runtime.execute(code).result).rejects.toBe(fatal);
    expect((await entered).aborted).toBe(true);
    expect(await runtime.getVar('x')).toBeUndefined();
  });

  test('the context has the data, the files and the ids', async () => {
    const who = hostFunction({
      name: 'who',
      async handler(_, { data, fs, runId, callId }: HostContext<{ user: string }>) {
        return [data.user, new TextDecoder().decode(await fs.readFile('/out/a')), runId, callId];
      },
    });
    const runtime = open({ functions: [who], data: { user: 'ann' }, os: { scratch: '/out' } });
    const run = runtime.execute('open("/out/a", "w").write("hi")\nwho()', { data: { user: 'bob' } });
    const result = await run.result;
    expect(result).toMatchObject({ value: ['bob', 'hi', run.id, result.calls[0]!.id] });
    expect(await valueOf(runtime, 'who()[0]')).toBe('ann');
  });
});

describe('set-up', () => {
  const named = (name: string) => hostFunction({ name, handler: () => 1 });

  test.each([
    [
      () => new MontyRuntime({ functions: [named('crm_find-user'), named('crm_find_user')] }),
      /would both be crm_find_user/,
    ],
    [() => new MontyRuntime({ functions: [named('a'), named('a')] }), /two host functions called "a"/],
    [
      () =>
        new MontyRuntime({
          functions: [named('a_b')],
          extensions: [defineExtension({ namespace: 'a', functions: [named('b')] })],
        }),
      /"a_b"/,
    ],
    [
      () => new MontyRuntime({ functions: [named('a')], externalFunctions: { a: () => 1 } }),
      /both a host function and/,
    ],
    [() => echo(z.object({ 'a-b': z.int(), a_b: z.int() })), /would both be a_b/],
    [() => echo(z.string()), /must describe an object/],
    [() => echo({ query: z.string() }), /z\.object/],
    [() => echo(v.object({})), /toStandardJsonSchema/],
    [() => named(''), /"name"/],
    [() => hostFunction({ name: 'a' } as never), /needs a handler/],
    [() => hostFunction({ name: 'a', handler: () => 1, needApproval: true } as never), /no option "needApproval"/],
    [() => new MontyRuntime({ functions: [() => 1] as never }), /Wrap it/],
    [() => new MontyRuntime({ function: [] } as never), /no option "function"/],
    [() => new MontyRuntime({ limits: { cpu: 1 } as never }), /no limit called cpu/],
  ])('mistake %# is named', (make, message) => {
    expect(make).toThrow(
      expect.objectContaining({ code: 'invalid-argument', message: expect.stringMatching(message) }),
    );
  });

  test('a refused register changes nothing', () => {
    const runtime = new MontyRuntime({ functions: [named('a-b')] });
    expect(() => runtime.register(named('a_b'))).toThrow('would both be');
    runtime.register(named('c'));
    expect(runtime.schemas.map(({ name }) => name)).toEqual(['a-b', 'c']);
  });
});
