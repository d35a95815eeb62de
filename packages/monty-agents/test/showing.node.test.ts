import { fromAiTools, montyTool, resumeTool } from '@monty-sdk/agents/ai';
import { createMontyMiddleware } from '@monty-sdk/agents/deepagents';
import { createMcpServer } from '@monty-sdk/agents/mcp';
import { FatalHostError } from '@monty-sdk/core';
import { hostFunction, MontyRuntime } from '@monty-sdk/runtime';
import { createDeepAgent, StateBackend } from 'deepagents';
import { describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { MAJORS, seenBy } from './ai-models.ts';
import { ASK, py, scripted } from './deep-agent.ts';
import { GENERATIONS, inMemory } from './mcp-generations.ts';

const PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const shot = hostFunction({ name: 'shot', handler: () => Buffer.from(PNG, 'base64') });
const SHOW = 'display(b"<svg/>".replace(b"/", b" /"))\nshot()';
const WORK = 'print("starting")\nship("a-1", 2)';

function open(options = {}) {
  const runtime = new MontyRuntime(options);
  onTestFinished(() => runtime.dispose());
  return runtime;
}

/** A function that ends only once its progress has been seen, which proves that the progress came live. */
function shipping() {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  const ship = hostFunction({
    name: 'ship',
    input: z.object({ order: z.string(), boxes: z.int() }),
    async handler(_, { progress }) {
      progress('packing');
      await released;
      return 'sent';
    },
  });
  return { ship, releaseOn: (seen: unknown) => JSON.stringify(seen).includes('packing') && release() };
}

describe.each(MAJORS)('AI SDK $major', ({ ai, model: script }) => {
  const ask = (python, model) => ({ model, prompt: 'Go.', tools: { python }, stopWhen: ai.stepCountIs(3) });

  test('the model gets the images that providers take, and the application gets all', async () => {
    const model = script([{ code: SHOW }], 'Done.');
    const { steps } = await ai.generateText(ask(montyTool(open({ functions: [shot] })), model));
    const [{ type, value }] = seenBy(model);
    expect([type, value.length]).toEqual(['content', 2]);
    expect(value[0].text).toMatch(/svg.*not sent to you[^]*Result:\n<image\/png, 70 bytes>$/);
    expect(value[1].mediaType).toBe('image/png');
    expect(JSON.stringify(value[1])).toContain(PNG);
    expect(steps[0].toolResults[0].output.outputs).toMatchObject([{ forModel: false }, { bytes: PNG, forModel: true }]);
  });

  test('with images off, it gets only text', async () => {
    const model = script([{ code: SHOW }], 'Done.');
    await ai.generateText(ask(montyTool(open({ functions: [shot] }), { images: false }), model));
    expect(seenBy(model)).toMatchObject([{ type: 'text' }]);
  });

  test('a UI stream shows the work, and the model gets what it always did', async () => {
    const { ship, releaseOn } = shipping();
    const model = script([{ code: WORK }], 'Done.');
    const outputs = [];
    const stream = ai.streamText(ask(montyTool(open({ functions: [ship] }), { live: true }), model));
    for await (const chunk of stream.toUIMessageStream()) {
      if (chunk.type === 'tool-output-available') outputs.push(chunk);
      releaseOn(chunk);
    }
    const call = { name: 'ship', args: { order: 'a-1', boxes: 2 }, progress: 'packing' };
    expect(outputs.find(({ output }) => output.activity.calls[0]?.progress)).toMatchObject({
      preliminary: true,
      output: { status: 'running', activity: { printed: 'starting\n', calls: [call] } },
    });
    expect(outputs.at(-1).preliminary).toBeFalsy();
    expect(outputs.at(-1).output).toMatchObject({ status: 'ok', activity: { calls: [{ ...call, outcome: 'ok' }] } });
    expect(seenBy(model)).toEqual([{ type: 'text', value: "Output:\nstarting\n\nResult:\n'sent'" }]);
  });

  test('a failure of the host still ends a live generation', async () => {
    const fail = hostFunction({ name: 'fail', handler: () => Promise.reject(new FatalHostError('down')) });
    const model = script([{ code: 'fail()' }], [{ code: 'fail()' }], 'Retrying.');
    const settings = () => ask(montyTool(open({ functions: [fail] }), { live: true }), model);
    await expect(ai.generateText(settings())).rejects.toThrow('down');
    const types = [];
    for await (const { type } of ai.streamText({ ...settings(), onError() {} }).toUIMessageStream()) types.push(type);
    expect(types).toContain('error');
    expect(model.doStreamCalls).toHaveLength(1);
  });

  test('a resumed script is live too, and the model gets the images from before its pause', async () => {
    const pay = ai.tool({ inputSchema: z.object({}), needsApproval: true, execute: () => 1 });
    const runtime = open({ functions: [shot, ...fromAiTools({ pay })] });
    const output = await montyTool(runtime).execute({ code: 'display(shot())\nawait pay()' }, {});
    const messages = [{ role: 'tool', content: [{ toolCallId: 'a', output }] }];
    const chunks = [];
    const decisions = { [output.approvals[0].id]: true };
    const resumed = await resumeTool(runtime, { messages, decisions, live: (chunk) => chunks.push(chunk) });
    expect(chunks[0]).toMatchObject({ toolCallId: 'a', output: { activity: { calls: [{ name: 'pay' }] } } });
    expect(resumed.messages[0].content[0].output.value[1]).toMatchObject({ data: PNG });
  });
});

describe.each(GENERATIONS)('an MCP $name client', (generation) => {
  async function call(code, runtimeOptions, options = {}, requestOptions = {}) {
    const server = createMcpServer(() => new MontyRuntime(runtimeOptions), options);
    onTestFinished(() => server.close());
    return generation.call(await inMemory(generation, server), { name: 'python', arguments: { code } }, requestOptions);
  }

  test('gets images, and files as resources', async () => {
    const code = `from pathlib import Path\np = Path("/out/a b#.csv")\np.write_text("a,b")\ndisplay(p)\n${SHOW}`;
    const { content } = await call(code, { functions: [shot], os: { scratch: '/out' } });
    expect(content).toMatchObject([
      { type: 'text', text: expect.stringContaining('- /out/a b#.csv: created, 3 bytes') },
      { type: 'resource', resource: { uri: 'file:///out/a%20b%23.csv', mimeType: 'text/csv', blob: btoa('a,b') } },
      { type: 'resource', resource: { mimeType: 'image/svg+xml' } },
      { type: 'image', mimeType: 'image/png', data: PNG },
    ]);
  });

  test('hears progress if it asks, and with live what the script does', async () => {
    const { ship, releaseOn } = shipping();
    const heard = [];
    const onprogress = (update) => (heard.push(update), releaseOn(update));
    const live = await call(WORK, { functions: [ship] }, { live: true }, { onprogress });
    expect(heard.map(({ message }) => message).join('\n')).toMatch(
      /^starting\nship\(order="a-1", boxes=2\)\nship: packing/,
    );
    expect(heard.map(({ progress }) => progress)).toEqual(heard.map((_, at) => at + 1));
    heard.length = 0;
    expect(await call(WORK, { functions: [ship] }, {}, { onprogress })).toEqual(live);
    expect(heard[0]).toEqual({ progress: 1 });
  });
});

describe('deepagents', () => {
  const agentWith = (code, options) =>
    createDeepAgent({ model: scripted([py(code)]), middleware: [createMontyMiddleware(options)] });

  test('the model gets image blocks, and the artifact has every output', async () => {
    const { messages } = await agentWith(SHOW, { functions: [shot] }).invoke(ASK);
    const { content, artifact } = messages.find(({ type }) => type === 'tool');
    expect(content).toMatchObject([{ type: 'text' }, { type: 'image', mimeType: 'image/png', data: PNG }]);
    expect(artifact.outputs).toHaveLength(2);
  });

  test("changed files have the size that the agent's backend stored", async () => {
    const backend = new StateBackend();
    const write = backend.write.bind(backend);
    backend.write = (path, text) => write(path, text.replaceAll('hunter2', '***'));
    const { messages } = await agentWith('open("/a.txt", "w").write("is hunter2")', { backend }).invoke(ASK);
    const { content, artifact } = messages.find(({ type }) => type === 'tool');
    expect(content).toBe('Result:\n10\n\nFiles changed:\n- /a.txt: created, 6 bytes');
    expect(artifact.files).toEqual([{ path: '/a.txt', change: 'created', size: 6 }]);
  });

  test('the custom stream shows the work', async () => {
    const { ship, releaseOn } = shipping();
    const chunks = [];
    const stream = await agentWith(WORK, { functions: [ship], live: true }).stream(ASK, { streamMode: 'custom' });
    for await (const chunk of stream) {
      chunks.push(chunk);
      releaseOn(chunk);
    }
    expect(chunks).toMatchObject([
      { type: 'monty', toolCallId: expect.any(String), event: { type: 'print', text: 'starting\n' } },
      { event: { type: 'call-start', namedArgs: { order: 'a-1', boxes: 2 } } },
      { event: { type: 'call-progress', text: 'packing' } },
      { event: { type: 'call-end', outcome: 'ok' } },
    ]);
  });
});
