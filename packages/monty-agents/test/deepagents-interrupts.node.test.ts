import { Command, MemorySaver } from '@langchain/langgraph';
import { createMontyMiddleware } from '@monty-sdk/agents/deepagents';
import { hostFunction } from '@monty-sdk/runtime';
import { createDeepAgent, StateBackend } from 'deepagents';
import { createAgent } from 'langchain';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { answersOf, ASK, py, scripted, use } from './deep-agent.ts';

const APPROVE = { type: 'approve' };
const answer = (...decisions: object[]) => new Command({ resume: { decisions } });

/** Each turn is a new agent with new middleware, as after a restart. */
function thread(make: (options: never) => { invoke }, settings = {}) {
  const paid: number[] = [];
  const functions = [
    hostFunction({
      name: 'refund',
      input: z.object({ cents: z.int() }),
      needsApproval: ({ cents }) => cents > 100,
      handler: ({ cents }) => paid.push(cents),
    }),
    hostFunction({ name: 'ask', output: z.int(), handler: (_, { defer }) => defer() }),
  ];
  const checkpointer = new MemorySaver();
  async function turn(input: unknown, steps: unknown[] = []) {
    const middleware = [createMontyMiddleware({ functions, interrupt: true, typeCheck: false, ...settings })];
    const agent = make({ model: scripted(steps), middleware, checkpointer, ...settings } as never);
    const state = await agent.invoke(input, { configurable: { thread_id: 'main' } });
    return { state, answers: answersOf(state), question: state.__interrupt__?.[0].value };
  }
  return { paid, turn };
}

describe.each([
  ['deepagents', createDeepAgent],
  ['plain LangChain', createAgent],
])('in %s', (_, make) => {
  test('each pause is an interrupt, and resuming continues the script', async () => {
    const { paid, turn } = thread(make);
    const first = await turn(ASK, [py('x = 1'), py('done = [refund(c) for c in [5, 200]] + [ask(), x]\ndone')]);
    expect(first.question).toMatchObject({
      actionRequests: [{ name: 'refund', args: { cents: 200 } }],
      reviewConfigs: [{ allowedDecisions: ['approve', 'reject'] }],
    });
    expect((await turn(answer(APPROVE))).question.approvals).toMatchObject([{ kind: 'value', name: 'ask' }]);
    const last = await turn(answer({ type: 'respond', value: 7 }), [py('len(done)')]);
    expect([last.answers.slice(1), last.question, paid]).toEqual([
      ['Result:\n[1, 2, 7, 1]', 'Result:\n4'],
      undefined,
      [5, 200],
    ]);
  });

  test('an answer that cannot be used is asked for again, and a rejection is a denial', async () => {
    const { paid, turn } = thread(make);
    await turn(ASK, [py('refund(ask())')]);
    expect((await turn(new Command({ resume: 'yes' }))).question.problem).toContain('Resume with { decisions }');
    expect((await turn(answer(APPROVE))).question.problem).toContain("'respond' or 'reject'");
    expect((await turn(answer({ type: 'respond', message: 'many' }))).question.problem).toContain('output schema');
    expect((await turn(answer({ type: 'respond', value: 500 }))).question.problem).toBeUndefined();
    expect((await turn(answer({ type: 'reject', message: 'too much' }))).answers).toEqual([
      expect.stringContaining('denied: too much'),
    ]);
    expect(paid).toEqual([]);
  });

  test('a parallel script neither runs nor drops the pause', async () => {
    const { paid, turn } = thread(make);
    await turn(ASK, [[py('x = refund(1)'), py('refund(500) + x'), py('refund(2)', { restart: true })]]);
    const { answers } = await turn(answer(APPROVE));
    expect([answers.slice(1), paid]).toEqual([
      [expect.stringContaining('Nothing ran'), 'Result:\n3'],
      [1, 500],
    ]);
  });

  test.each([false, true])(
    'a new message drops the pause, and the model hears what ran (restart: %s)',
    async (restart) => {
      const { paid, turn } = thread(make);
      await turn(ASK, [py('refund(5)\nrefund(500)')]);
      const { answers, question } = await turn(ASK, [py('1', { restart })]);
      expect([answers, question, paid]).toEqual([
        [expect.stringMatching(/was dropped[^]*refund\(5\): ok/)],
        undefined,
        [5],
      ]);
    },
  );
});

test.each([{}, { backend: new StateBackend() }])(
  'files from before and after the pause are kept (%#)',
  async (settings) => {
    const { turn } = thread(createDeepAgent, settings);
    const code = 'f = open("/log", "a")\nf.write(open("/seed").read())\nrefund(500)\nf.write("b")\nopen("/log").read()';
    const first = await turn(ASK, [use('write_file', { file_path: '/seed', content: 'a' }), py(code)]);
    expect(first.state.files['/log'].content).toBe('a');
    const { state, answers } = await turn(answer(APPROVE));
    expect([state.files['/log'].content, answers[1]]).toEqual(['ab', expect.stringContaining("'ab'")]);
  },
);

test("a subagent's pause reaches the caller of its parent", async () => {
  const models = [scripted([py('refund(5)\nrefund(500)')]), scripted([])];
  const { paid, turn } = thread(({ middleware, ...options }: { middleware }) =>
    createDeepAgent({
      ...options,
      subagents: [{ name: 'clerk', description: 'Pays.', systemPrompt: 'Pay.', model: models.shift(), middleware }],
    }),
  );
  const { question } = await turn(ASK, [use('task', { description: 'Pay.', subagent_type: 'clerk' })]);
  expect(question.actionRequests).toMatchObject([{ name: 'refund' }]);
  expect([(await turn(answer(APPROVE))).question, paid]).toEqual([undefined, [5, 500]]);
});
