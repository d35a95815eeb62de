import { fromAiTools, montyTool, pausedForApproval, resumeTool } from '@monty-sdk/agents/ai';
import { memoryStore, MontyRuntime } from '@monty-sdk/runtime';
import { describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { MAJORS, seenBy } from './ai-models.ts';

const SCRIPT = { code: 'await refund(5)\nawait refund(500)\n"refunded"' };
const ASK = { role: 'user' as const, content: 'Refund them.' };

describe.each(MAJORS)('AI SDK $major', ({ ai, model: scripted, newMessages }) => {
  /** A chat on a server that makes a runtime for each request. */
  function chat(runtimeOptions = {}) {
    const store = memoryStore();
    const paid: unknown[] = [];
    const refund = ai.tool({
      inputSchema: z.object({ amount: z.int() }),
      needsApproval: async ({ amount }) => amount > 100,
      execute: ({ amount }, { experimental_context: by }) => void paid.push(by ? [amount, by] : amount),
    });
    const locate = ai.tool({ inputSchema: z.object({}), outputSchema: z.object({ city: z.string() }) });
    const open = () => {
      const functions = fromAiTools({ refund, locate });
      const runtime = new MontyRuntime({ functions, session: { store, id: 'chat' }, ...runtimeOptions });
      onTestFinished(() => runtime.dispose());
      return runtime;
    };
    const settings = (model, messages) => ({
      model,
      messages,
      tools: { python: montyTool(open()) },
      stopWhen: [ai.stepCountIs(9), pausedForApproval],
    });
    async function request(model, messages, more = {}) {
      const result = await ai.generateText({ ...settings(model, messages), ...more });
      const outputs = result.steps.flatMap((step) => step.toolResults.map(({ output }) => output));
      const ids = outputs.flatMap((output) => (output.status === 'paused' ? output.approvals.map(({ id }) => id) : []));
      // As over HTTP.
      return { outputs, id: ids[0]!, messages: JSON.parse(JSON.stringify([...messages, ...newMessages(result)])) };
    }
    return { paid, open, settings, request };
  }

  test('the first request ends at the pause, and the second finishes the script', async () => {
    const { paid, open, request } = chat();
    const first = await request(scripted([SCRIPT], 'Unreached.'), [ASK]);
    expect(first.outputs).toMatchObject([{ status: 'paused', approvals: [{ name: 'refund', args: { amount: 500 } }] }]);
    expect(paid).toEqual([5]);

    const before = structuredClone(first.messages);
    const options = { messages: first.messages, decisions: { [first.id]: true }, data: 'ann' };
    const resumed = await resumeTool(open(), options);
    const model = scripted('Refunded.');
    await request(model, resumed.messages);
    expect(seenBy(model)).toEqual([{ type: 'text', value: "Result:\n'refunded'" }]);
    expect(first.messages).toEqual(before);

    expect(await resumeTool(open(), options)).toMatchObject({
      output: resumed.output,
      result: { alreadyResumed: true },
    });
    expect(paid).toEqual([5, [500, 'ann']]);
  });

  test('a script can pause again, and a denial is an exception in it', async () => {
    const { paid, open, request } = chat();
    const first = await request(scripted([{ code: 'await refund(200)\nawait refund(300)' }]), [ASK]);
    const second = await resumeTool(open(), { messages: first.messages, decisions: { [first.id]: true } });
    const [{ id }] = await open().pendingApprovals();
    expect(second.output).toMatchObject({ status: 'paused', approvals: [{ id, args: { amount: 300 } }] });
    const third = await resumeTool(open(), { messages: second.messages, decisions: { [id]: { deny: 'too much' } } });
    expect(third.output).toEqual({ status: 'error', text: expect.stringMatching(/PermissionError.*too much/) });
    expect(paid).toEqual([200]);
  });

  test("it works on a chat UI's messages, from a stream", async () => {
    const { paid, open, settings } = chat();
    const stream = ai.streamText(settings(scripted([SCRIPT], 'Unreached.'), [ASK])).toUIMessageStream();
    let answer;
    for await (answer of ai.readUIMessageStream({ stream }));
    const { toolCallId, output } = answer.parts.at(-1);
    const messages = [{ id: 'u', role: 'user', parts: [{ type: 'text', text: ASK.content }] }, answer];

    const resumed = await resumeTool(open(), { messages, decisions: { [output.approvals[0].id]: true } });
    expect(resumed).toMatchObject({ toolCallId, output: { status: 'ok', value: 'refunded' } });
    const model = scripted('Refunded.');
    const converted = await ai.convertToModelMessages(resumed.messages, { tools: { python: montyTool(open()) } });
    expect(await ai.streamText(settings(model, converted)).text).toBe('Refunded.');
    expect(seenBy(model)).toEqual([{ type: 'text', value: "Result:\n'refunded'" }]);
    expect(paid).toEqual([5, 500]);
  });

  test.each([
    ['writes a new message', (messages) => [...messages, { role: 'user', content: 'Never mind. What is 1 + 1?' }]],
    ['regenerates the answer', () => [ASK]],
  ])('a user who %s is not stuck, and the old approval is void', async (_, next) => {
    const { paid, open, request } = chat();
    const first = await request(scripted([SCRIPT]), [ASK]);
    const second = await request(scripted([{ code: '1 + 1' }], 'Two.'), next(first.messages));
    expect(second.outputs).toEqual([
      { status: 'ok', value: 2, text: expect.stringMatching(/was dropped[^]*- refund\(5\): ok/) },
    ]);
    const late = resumeTool(open(), { messages: first.messages, decisions: { [first.id]: true } });
    await expect(late).rejects.toMatchObject({ code: 'invalid-state' });
    expect(paid).toEqual([5]);
  });

  test('a tool with no execute waits for its value from the application', async () => {
    const { open, request } = chat();
    const { outputs, id, messages } = await request(scripted([{ code: '(await locate())["city"]' }]), [ASK]);
    expect(outputs).toMatchObject([{ approvals: [{ kind: 'value', name: 'locate' }] }]);
    const answer = (value) => resumeTool(open(), { messages, decisions: { [id]: { value } } });
    await expect(answer({ town: 'Oslo' })).rejects.toMatchObject({ code: 'invalid-argument' });
    expect((await answer({ city: 'Oslo' })).output).toMatchObject({ value: 'Oslo' });
  });

  test("with whenPaused: 'aside', the chat goes on, and hears once what a manager decided", async () => {
    const { paid, open, request } = chat({ whenPaused: 'aside' });
    const first = await request(scripted([SCRIPT]), [ASK]);
    const next = async () =>
      (await request(scripted([{ code: '1 + 1' }], 'Two.'), [...first.messages, ASK])).outputs[0];
    expect(await next()).toMatchObject({ value: 2, text: expect.stringContaining('still waiting') });
    await open().resume({ [first.id]: true }).result;
    expect((await next()).text).toMatch(/has ended[^]*'refunded'[^]*refund\(500\): ok/);
    expect((await next()).text).toBe('Result:\n2');
    const late = await resumeTool(open(), { messages: first.messages, decisions: { [first.id]: false } });
    expect([late.output, paid]).toMatchObject([{ value: 'refunded' }, [5, 500]]);
  });

  test("with whenPaused: 'reject', a new message leaves the pause alone", async () => {
    const { open, request } = chat({ whenPaused: 'reject' });
    const first = await request(scripted([SCRIPT]), [ASK]);
    const second = await request(scripted([{ code: '1 + 1' }], 'Waiting.'), [...first.messages, ASK]);
    expect(second.outputs).toEqual([{ status: 'error', text: expect.stringContaining('Nothing ran') }]);
    expect(await open().pendingApprovals()).toHaveLength(1);
  });

  test.each(['reject', 'discard'])('the model cannot restart its way out, with whenPaused: %s', async (whenPaused) => {
    const { paid, open, request } = chat({ whenPaused });
    const again = { ...SCRIPT, restart: true };
    const model = scripted([SCRIPT, again], [again], [SCRIPT], 'I give up.');
    const { outputs, id, messages } = await request(model, [ASK], { stopWhen: ai.stepCountIs(9) });
    const refused = { status: 'error', text: expect.stringContaining('Nothing ran') };
    expect(outputs.slice(1)).toEqual([refused, refused, refused]);
    expect(paid).toEqual([5]);
    expect((await resumeTool(open(), { messages, decisions: { [id]: true } })).output.status).toBe('ok');
  });

  test('nothing runs on decisions that match no paused result, and edited arguments change nothing', async () => {
    const { paid, open, request } = chat();
    const { id, messages } = await request(scripted([SCRIPT]), [ASK]);
    for (const wrong of [
      { messages: [ASK, null], decisions: { [id]: true } },
      { messages, decisions: { other: true } },
      { messages },
    ]) {
      await expect(resumeTool(open(), wrong as never)).rejects.toMatchObject({ code: 'invalid-argument' });
    }
    const edited = JSON.parse(JSON.stringify(messages).replaceAll('refund(500)', 'refund(9000)'));
    await resumeTool(open(), { messages: edited, decisions: { [id]: true } });
    expect(paid).toEqual([5, 500]);
  });

  test('a decision that is not exactly true denies the call', async () => {
    const { paid, open, request } = chat();
    const { id, messages } = await request(scripted([SCRIPT]), [ASK]);
    const { output } = await resumeTool(open(), { messages, decisions: { [id]: 'yes' } } as never);
    expect(output).toMatchObject({ status: 'error', text: expect.stringContaining('PermissionError') });
    expect(paid).toEqual([5]);
  });
});
