import * as agents from '@monty-sdk/agents/ai';
import * as runtime from '@monty-sdk/runtime';
import { transform } from 'esbuild';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { compileFunction } from 'node:vm';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as zod from 'zod';
import { MAJORS, seenBy } from './ai-models.ts';

/** The route of the manual, as it is printed there, on a real server. */
async function serveRoute(ai, model) {
  const page = readFileSync(new URL('../../../docs/ai-sdk.md', import.meta.url), 'utf8');
  const { code } = await transform(/```ts no-run\n([^]*?)```/.exec(page)![1]!, { loader: 'ts', format: 'cjs' });
  const scripted = { ...ai, streamText: (options) => ai.streamText({ ...options, model }) };
  const modules = { ai: scripted, zod, 'monty-sdk': runtime, 'monty-sdk/ai': agents };
  const route = { exports: {} as { POST(request: Request): Promise<Response> } };
  compileFunction(code, ['module', 'require'])(route, (name) => modules[name]);

  async function respond(incoming, outgoing) {
    const body = JSON.stringify(await json(incoming));
    const response = await route.exports.POST(new Request('http://localhost/', { method: 'POST', body }));
    for await (const chunk of response.body!) outgoing.write(chunk);
    outgoing.end();
  }
  const server = createServer((incoming, outgoing) => void respond(incoming, outgoing));
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

describe.each(MAJORS)("the manual's route, on AI SDK $major", ({ ai, model: scripted }) => {
  /** What `useChat` is made of. */
  async function chatWith(model) {
    const state = {
      status: 'ready',
      messages: [] as unknown[],
      pushMessage: (message) => void state.messages.push(message),
      replaceMessage: (index, message) => void (state.messages[index] = structuredClone(message)),
      snapshot: (thing) => structuredClone(thing),
    };
    const transport = new ai.DefaultChatTransport({ api: await serveRoute(ai, model) });
    const chat = Reflect.construct(ai.AbstractChat, [{ state, transport }]);
    const output = () => chat.lastMessage.parts.findLast(({ type }) => type === 'tool-python').output;
    const approve = () => chat.sendMessage(undefined, { body: { decisions: { [output().approvals[0].id]: true } } });
    return { chat, output, approve };
  }

  test('pauses twice and finishes, with each runtime disposed', async () => {
    const dispose = vi.spyOn(runtime.MontyRuntime.prototype, 'dispose');
    onTestFinished(() => dispose.mockRestore());
    const model = scripted([{ code: '[await refund(20_000), await refund(30_000)]' }], 'Both are refunded.');
    const { chat, output, approve } = await chatWith(model);
    await chat.sendMessage({ text: 'Refund both.' });
    await approve();
    expect(output()).toMatchObject({ status: 'paused', approvals: [{ args: { cents: 30_000 } }] });
    await approve();
    expect(output()).toMatchObject({ status: 'ok', value: ['Refunded 20000 cents.', 'Refunded 30000 cents.'] });
    expect(chat.messages).toHaveLength(2);
    expect(chat.lastMessage.parts.at(-1)).toMatchObject({ text: 'Both are refunded.' });
    expect(seenBy(model)).toEqual([{ type: 'text', value: output().text }]);
    expect(dispose).toHaveBeenCalledTimes(3);
  });

  test('goes on when the user writes a new message instead', async () => {
    const { chat, output } = await chatWith(scripted([{ code: 'await refund(20_000)' }], [{ code: '6 * 7' }], '42.'));
    await chat.sendMessage({ text: 'Refund it.' });
    await chat.sendMessage({ text: 'Never mind. What is 6 times 7?' });
    expect(output()).toMatchObject({ status: 'ok', value: 42 });
  });
});
