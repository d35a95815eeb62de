import { Client, InMemoryTransport, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { createMcpServer } from '@monty-sdk/agents/mcp';
import { hostFunction, memoryStore, MontyRuntime } from '@monty-sdk/runtime';
import { describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';

const INFO = { name: 'test', version: '1.0.0' };
const accept = (content: object) => ({ action: 'accept', content });
const YES = accept({ approve: true });

/** @param answers What the user says, in turn. An error is a client that fails to ask. */
async function connect(kind: string, answers: object[], { elicitation = true, canAsk = true, isStored = true } = {}) {
  const [paid, asked] = [[] as number[], [] as { message: string; requestedSchema: object }[]];
  const functions = [
    hostFunction({
      name: 'refund',
      input: z.object({ cents: z.int(), why: z.string().optional() }),
      needsApproval: ({ cents }) => cents > 100,
      handler: ({ cents }) => paid.push(cents),
    }),
    ...Object.entries({
      colour: z.enum(['red', 'blue']),
      person: z.object({ name: z.string(), age: z.int() }),
      sizes: z.array(z.int()),
    }).map(([name, output]) => hostFunction({ name, output, handler: (_, { defer }) => defer() })),
  ];
  const session = isStored ? { store: memoryStore(), id: 'a' } : undefined;
  const server = createMcpServer(() => new MontyRuntime({ functions, session }), { elicitation });
  const capabilities = canAsk ? { elicitation: {} } : {};
  const isModern = kind.startsWith('2026');
  const client =
    kind === 'v1'
      ? new Client1(INFO, { capabilities })
      : new Client(INFO, { capabilities, ...(isModern && { versionNegotiation: { mode: 'auto' } }) });
  onTestFinished(() => client.close().then(() => server.close()));
  if (canAsk) {
    (client as Client).setRequestHandler(
      kind === 'v1' ? (ElicitRequestSchema as never) : 'elicitation/create',
      ({ params }) => {
        asked.push(params);
        const answer = answers.shift();
        if (answer instanceof Error) throw answer;
        return answer;
      },
    );
  }
  if (kind === '2026, over HTTP') {
    const handler = createMcpHandler(server.factory);
    const fetch = (url, init) => handler.fetch(new Request(url, init));
    await client.connect(new StreamableHTTPClientTransport(new URL('http://mock.invalid/mcp'), { fetch }));
  } else {
    const [near, far] = InMemoryTransport.createLinkedPair();
    if (isModern) serveStdio(server.factory, { transport: far });
    else await server.connect(far);
    await client.connect(near);
  }
  const run = async (code: string, more = {}) =>
    (await client.callTool({ name: 'python', arguments: { code, ...more } })).content[0].text;
  return { paid, asked, run };
}

describe.each(['v1', 'v2', '2026, over HTTP'])('a %s client', (kind) => {
  test("'s user approves each call, and the script goes on from where it was", async () => {
    const { paid, asked, run } = await connect(kind, [YES, YES]);
    expect(await run('[refund(cents) for cents in [5, 200, 300]]')).toBe('Result:\n[1, 2, 3]');
    expect(paid).toEqual([5, 200, 300]);
    expect(asked[0]!.message).toMatch(/refund[^]*"cents": 200/);
    expect(await run('1')).toBe('Result:\n1');
  });

  test.each([{ action: 'decline' }, { action: 'cancel' }, accept({ approve: false }), accept({})])(
    'denies with %j, whatever the model sends',
    async (answer) => {
      const { paid, run } = await connect(kind, [answer]);
      expect(await run('refund(500)', { approve: true, inputResponses: YES })).toContain('PermissionError');
      expect(paid).toEqual([]);
    },
  );

  test('fills in a form for a value, and is asked again after an unusable one', async () => {
    const person = { name: 'Ann', age: 3 };
    const { asked, run } = await connect(
      kind,
      [{ value: 'blue' }, person, { json: '[1,' }, { json: '[1]' }].map(accept),
    );
    expect(await run('colour(), person()["age"], sizes()')).toBe("Result:\n('blue', 3, [1])");
    expect(asked[0]!.requestedSchema).toMatchObject({ properties: { value: { enum: ['red', 'blue'] } } });
    expect(asked[3]!.message).toContain('cannot be used');
  });

  test('is not asked for ever, nor about arguments too long to show', async () => {
    const { asked, run } = await connect(kind, Array(9).fill(accept({ json: 'no' })));
    expect(await run('sizes()')).toContain('PermissionError');
    expect(await run('refund(500, "x" * 30_000)')).toContain('too long to show');
    expect(asked).toHaveLength(3);
  });

  test.each([{ elicitation: false }, { canAsk: false }])('gets a denial with %j', async (options) => {
    const { asked, run } = await connect(kind, [YES], options);
    expect([await run('refund(500)'), asked]).toEqual([expect.stringContaining('nobody can be asked here'), []]);
  });
});

test('arguments cannot pass for lines of the question, or hide a part of it', async () => {
  const { asked, run } = await connect('v2', [YES]);
  await run('refund(500, "a" + chr(10) + chr(0x202e) + "b")');
  expect(asked[0]!.message).toContain('"why": "a\\n\\u{202e}b"');
});

test('a question that cannot be put to the user is a denial', async () => {
  const { run } = await connect('v1', [new Error('no window')]);
  expect(await run('refund(500)')).toContain('the user gave no answer');
});

test('a question that a 2026 client dropped is asked again by the next call, whose code does not run', async () => {
  const { paid, run } = await connect('2026, over HTTP', [new Error('no window'), YES]);
  await expect(run('refund(5)\nrefund(500)')).rejects.toThrow('no window');
  expect(await run('refund(5)\nrefund(500)')).toMatch(/did not run[^]*Result:\n2/);
  expect(paid).toEqual([5, 500]);
});

test('over HTTP with no stored session, there is no pause to come back to', async () => {
  const { run } = await connect('2026, over HTTP', [YES], { isStored: false });
  expect(await run('refund(500)')).toContain('nobody can be asked here');
});

test('on a lasting connection, a 2026 client needs no stored session', async () => {
  const { paid, run } = await connect('2026, over stdio', [YES], { isStored: false });
  expect([await run('refund(5)\nrefund(500)'), paid]).toEqual(['Result:\n2', [5, 500]]);
});
