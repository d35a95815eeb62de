import { Command, interrupt, MemorySaver } from '@langchain/langgraph';
import { createMontyMiddleware, makeExecutePython, MONTY_SYSTEM_PROMPT } from '@monty-sdk/agents/deepagents';
import { FatalHostError } from '@monty-sdk/core';
import { hostFunction } from '@monty-sdk/runtime';
import { createDeepAgent } from 'deepagents';
import { createAgent, HumanMessage } from 'langchain';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { answersOf, ASK, conversation, py, scripted, use } from './deep-agent.ts';

const inThread = (thread_id) => ({ configurable: { thread_id } });

describe('the session', () => {
  test('lasts across turns and restarts, per thread, until the model clears it', async () => {
    const turn = conversation();
    await turn([py('import json\nx = 20\ndef twice(n): return n * 2'), py('x += 1\n1/0')]);
    expect(await turn([py('json.dumps(twice(x))')])).toEqual(["Result:\n'42'"]);
    expect((await turn([py('x')], inThread('other')))[0]).toContain('Error');
    const cleared = await turn([py('y = 1', { restart: true }), py('x'), py('y')]);
    expect(cleared.slice(1)).toEqual([expect.stringContaining('Error'), 'Result:\n1']);
  });

  test('takes parallel calls in turn, in threads that run at once on one middleware', async () => {
    const middleware = [createMontyMiddleware()];
    const add = (n) => py(`import time\ntime.sleep(0.01)\nseen.append(${n})`);
    const run = async (n) => {
      const model = scripted([py('seen = []'), [add(n), add(n + 1), add(n + 2)], py('sorted(seen)')]);
      const state = await createDeepAgent({ model, middleware }).invoke(ASK);
      expect(Object.keys(state).filter((key) => /monty/i.test(key))).toEqual([]);
      return answersOf(state).at(-1);
    };
    expect(await Promise.all([run(1), run(7)])).toEqual(['Result:\n[1, 2, 3]', 'Result:\n[7, 8, 9]']);
  });

  test('goes back with the graph to an earlier checkpoint', async () => {
    const [checkpointer, middleware] = [new MemorySaver(), [createMontyMiddleware()]];
    const agent = (...steps) => createDeepAgent({ model: scripted(steps), middleware, checkpointer });
    await agent(py('x = 1')).invoke(ASK, inThread('a'));
    const { config } = (await checkpointer.getTuple(inThread('a')))!;
    await agent(py('x = 2')).invoke(ASK, inThread('a'));
    expect(answersOf(await agent(py('x')).invoke(ASK, config))).toEqual(['Result:\n1']);
  });

  test("is not a subagent's", async () => {
    const subagents = [
      {
        name: 'sub',
        description: '',
        systemPrompt: '',
        model: scripted([py('x = 2')]),
        middleware: [createMontyMiddleware()],
      },
    ];
    const model = scripted([py('x = 1'), use('task', { description: 'Go.', subagent_type: 'sub' }), py('x')]);
    const state = await createDeepAgent({ model, subagents, middleware: [createMontyMiddleware()] }).invoke(ASK);
    expect(answersOf(state).at(-1)).toBe('Result:\n1');
  });

  test('survives a call that runs out of wall-clock time, waiting or computing', async () => {
    const options = { maxDurationSecs: 100, externalFunctions: { never: async () => new Promise(() => {}) } };
    const turn = conversation(options);
    await turn([py('x = 1')]);
    options.maxDurationSecs = 0.2;
    const timedOut = expect.stringMatching(/TimeoutError[^]*rolled back/);
    expect(await turn([py('x = 2\nawait never()'), py('x = 3\nwhile True: pass')])).toEqual([timedOut, timedOut]);
    options.maxDurationSecs = 100;
    expect(await turn([py('x')])).toEqual(['Result:\n1']);
  });
});

describe('functions', () => {
  const externalFunctions = { add: (a, b) => a + b, fetch_name: async (id) => `user ${id}` };

  test('take their arguments by position, and their stubs say so', async () => {
    const typeCheckStubs =
      'def add(a: int, b: dict[str, int] = {")": 1},  # )\n) -> int: ...\nasync def fetch_name(id: int, *, full: bool): ...';
    const python = makeExecutePython({ externalFunctions, typeCheckStubs });
    expect(python.description).toContain('= {")": 1}, /,  # )');
    expect(python.description).toContain('fetch_name(id: int, /, *, full: bool)');
    expect(await python.invoke({ code: 'add(a=1)' })).toMatch(/Positional-only[^]*None of the code ran/);
  });

  test('get permissive stubs, which typeCheckStubs replace one by one', async () => {
    const typeCheckStubs = 'def add(a: int, b: int) -> int: ...';
    expect(makeExecutePython({ externalFunctions }).description).toContain(
      'def add(*args: Any) -> Any: ...\nasync def fetch_name(*args: Any) -> Any: ...',
    );
    const steps = [py('await fetch_name(add(1, 2))'), py('print("ran")\nadd("a", "b")'), py('add(1, b=2)')];
    const refused = expect.stringContaining('None of the code ran');
    const permissive = await conversation({ externalFunctions })(steps);
    expect(permissive).toEqual(["Result:\n'user 3'", expect.stringContaining("'ab'"), refused]);
    const typed = await conversation({ externalFunctions, typeCheckStubs })(steps);
    expect(typed.slice(0, 2)).toEqual(["Result:\n'user 3'", refused]);
    expect((await conversation({ externalFunctions, typeCheckStubs, typeCheck: false })(steps))[1]).toContain("'ab'");
  });

  test("with schemas get the agent's context, and need an answer to their approval", async () => {
    const pay = hostFunction({
      name: 'pay',
      input: z.object({ amount: z.int() }),
      needsApproval: ({ amount }) => amount > 100,
      handler: (_, { data }) => data,
    });
    const steps = [py('pay(1)'), py('pay(500)')];
    const config = { context: { user: 'ann' } };
    const paid = "Result:\n{'user': 'ann'}";
    const unasked = await conversation({ functions: [pay] })(steps, config);
    expect(unasked).toEqual([paid, expect.stringContaining('PermissionError')]);
    expect(await conversation({ functions: [pay], onApproval: () => true })(steps, config)).toEqual([paid, paid]);
  });

  test("can use LangGraph's interrupt", async () => {
    const middleware = [createMontyMiddleware({ externalFunctions: { ask: (question) => interrupt(question) } })];
    const model = scripted([py('ask("Which?") + "!"')]);
    const agent = createDeepAgent({ model, middleware, checkpointer: new MemorySaver() });
    expect(await agent.invoke(ASK, inThread('a'))).toMatchObject({ __interrupt__: [{ value: 'Which?' }] });
    expect(answersOf(await agent.invoke(new Command({ resume: 'that' }), inThread('a')))).toEqual(["Result:\n'that!'"]);
  });

  test('are aborted with the run', async () => {
    const stop = new AbortController();
    let signal: AbortSignal | undefined;
    const handler = (_, context) => ((signal = context.signal), stop.abort(), new Promise(() => {}));
    const turn = conversation({ functions: [hostFunction({ name: 'hang', handler })], maxDurationSecs: 1000 });
    await expect(turn([py('hang()')], { signal: stop.signal })).rejects.toThrow(/abort/i);
    await vi.waitFor(() => expect(signal?.aborted).toBe(true), 60_000);
  });
});

describe.each([
  ['a deep agent', (model, options) => createDeepAgent({ model, middleware: [createMontyMiddleware(options)] })],
  ['a plain agent', (model, options) => createAgent({ model, middleware: [createMontyMiddleware(options)] })],
  [
    'a plain agent with the tool alone',
    (model, options) => createAgent({ model, tools: [makeExecutePython(options)] }),
  ],
])('in %s', (_, make) => {
  test("the model's mistakes go back to it as text", async () => {
    const model = scripted([py('x = ('), use('python_repl', { code: 1 }), [py('x = 6'), py('y = 7')], py('x * y')]);
    const answers = answersOf(await make(model, {}).invoke(ASK));
    expect(answers[0]).toContain('SyntaxError');
    expect(answers[1]).toContain('did not match');
    expect(answers[4]).toBe('Result:\n42');
  });

  test('a FatalHostError reaches the application and not the model', async () => {
    const fatal = new FatalHostError('no database');
    const model = scripted([py('await boom()')]);
    const agent = make(model, { externalFunctions: { boom: async () => Promise.reject(fatal) } });
    await expect(agent.invoke(ASK)).rejects.toBe(fatal);
    expect(model.calls).toHaveLength(1);
  });

  test('it ends a stream too', async () => {
    const fatal = new FatalHostError('no database');
    const agent = make(scripted([py('await boom()')]), {
      externalFunctions: { boom: async () => Promise.reject(fatal) },
    });
    const stream = await agent.stream(ASK, { streamMode: ['messages', 'updates', 'values', 'tools'] });
    await expect(stream.pipeTo(new WritableStream())).rejects.toBe(fatal);
  });
});

test('the tool alone keeps conversations apart, and can be invoked by hand', async () => {
  const tool = makeExecutePython({ typeCheck: false });
  const ask = async (code, config?) => {
    return answersOf(await createAgent({ model: scripted([py(code)]), tools: [tool] }).invoke(ASK, config))[0];
  };
  await Promise.all([ask('x = "a"', inThread('a')), ask('x = "anonymous"'), tool.invoke({ code: 'x = "by hand"' })]);
  expect(await ask('x', inThread('a'))).toBe("Result:\n'a'");
  expect(await ask('x', inThread('b'))).toContain('NameError');
  expect(await ask('x')).toContain('NameError');
  expect(await tool.invoke({ code: 'x' })).toBe("Result:\n'by hand'");
});

test('the tool alone does not mix up conversations that start with the same message', async () => {
  const tools = [makeExecutePython({ typeCheck: false })];
  const messages = [new HumanMessage({ content: 'Go.', id: 'shared' })];
  const ask = async (code) => answersOf(await createAgent({ model: scripted([py(code)]), tools }).invoke({ messages }));
  await ask('secret = 1');
  expect(await ask('secret')).toEqual([expect.stringContaining('NameError')]);
});

test.each([
  [{}, MONTY_SYSTEM_PROMPT],
  [{ systemPrompt: 'Own.' }, 'Own.'],
  [{ appendSystemPrompt: 'More.' }, `${MONTY_SYSTEM_PROMPT}\n\nMore.`],
  [{ systemPrompt: 'Own.', appendSystemPrompt: 'More.' }, 'Own.\n\nMore.'],
])('the system prompt with %j', async (options, expected) => {
  const model = scripted([]);
  await createAgent({ model, systemPrompt: 'Base.', middleware: [createMontyMiddleware(options)] }).invoke(ASK);
  expect(model.calls[0]!.messages[0]!.text).toBe(`Base.\n\n${expected}`);
});

test.each([
  [{ maxDurationSecs: 0 }, 'maxDurationSecs'],
  [{ timeout: 5 }, 'no option "timeout"'],
  [{ permissions: [{ operations: ['read'], paths: ['secret/**'], mode: 'deny' }] }, 'permissions[0]'],
  [{ externalFunctions: { 'not-a-name': () => 1 } }, 'not-a-name'],
])('refuses %j at set-up', (options, message) => {
  expect(() => createMontyMiddleware(options as never)).toThrow(message);
});
