import {
  formatResult,
  hostFunction,
  type Interceptor,
  memoryStore,
  type MontyRuntimeOptions,
} from '@monty-sdk/runtime';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { assertStatus, errorOf, opener, outcomes, pause, refunds, sleep, valueOf } from './helpers.ts';

const open = opener();

function server(options: MontyRuntimeOptions = {}) {
  const asked: string[] = [];
  const ask = hostFunction({
    name: 'ask',
    input: z.object({ question: z.string() }),
    output: z
      .string()
      .transform((answer) => `${answer}!`)
      .pipe(z.string()),
    awaitable: true,
    needsApproval: ({ question }) => question === 'private',
    handler({ question }, context) {
      asked.push(context.callId);
      return question === 'known' ? 'at once' : context.defer({ question });
    },
  });
  const session = { store: memoryStore(), id: 'a' };
  const functions = [ask, refunds(true).refund];
  return { asked, session, request: (more = {}) => open({ functions, session, ...options, ...more }) };
}

describe('a deferred call', () => {
  test('pauses, and gives the value that comes in another request, with its handler run once', async () => {
    const { asked, request } = server();
    const paused = await pause(request(), '[await ask("known"), await ask("colour?")]');
    const [waiting] = await request().pendingApprovals();
    const args = { question: 'colour?' };
    expect(paused.approvals).toEqual([waiting]);
    expect(waiting).toEqual({
      id: expect.any(String),
      kind: 'value',
      name: 'ask',
      args,
      note: args,
      schema: expect.objectContaining({ type: 'string' }),
      callId: asked[1],
      createdAt: expect.closeTo(Date.now(), -5),
    });
    expect(formatResult(paused)).toContain('Paused until these calls are answered');
    const result = await request().resume({ [waiting!.id]: { value: 'blue' } }).result;
    expect([result, outcomes(result), asked.length]).toMatchObject([
      { value: ['at once!', 'blue!'] },
      ['ask ok', 'ask ok'],
      2,
    ]);
  });

  test.each([
    [{ value: 7 }, 'output schema'],
    [{ value: 'x'.repeat(2000) }, 'valueBytes'],
    [true, 'must be { value }'],
    ['blue', 'must be { value }'],
    [{}, 'must be { value }'],
  ])('stays paused after the unusable answer %#, and the approval beside it is not used', async (answer, message) => {
    const { request } = server({ limits: { valueBytes: 1000 } });
    const [a, b] = (await pause(request(), 'import asyncio\nawait asyncio.gather(refund(500), ask("?"))')).approvals;
    const resume = (decision) => request().resume({ [a!.id]: true, [b!.id]: decision }).result;
    await expect(resume(answer)).rejects.toMatchObject({
      code: 'invalid-argument',
      message: expect.stringContaining(message),
    });
    expect(await resume({ value: 'ok' })).toMatchObject({ value: ['paid 500', 'ok!'] });
  });

  test.each([
    [{ error: 'the job failed' }, 'RuntimeError', 'the job failed'],
    [{ deny: 'no' }, 'PermissionError', 'denied: no'],
    [false, 'PermissionError', 'denied'],
  ])('raises for %j', async (decision, type, message) => {
    const { request } = server();
    const [{ id }] = (await pause(request(), 'await ask("?")')).approvals;
    expect(await request().resume({ [id]: decision }).result).toMatchObject({
      error: { type, message: expect.stringContaining(message) },
    });
  });

  test('can follow an approval, which a value does not give', async () => {
    const { asked, request } = server();
    const refused = await pause(request(), 'await ask("private")');
    expect(await request().resume({ [refused.approvals[0]!.id]: { value: true } }).result).toMatchObject({
      error: { type: 'PermissionError' },
    });
    const first = await pause(request(), 'await ask("private")');
    const second = assertStatus(await request().resume({ [first.approvals[0]!.id]: true }).result, 'paused');
    expect(second.approvals).toMatchObject([{ kind: 'value', callId: first.approvals[0]!.callId }]);
    expect(await request().resume({ [second.approvals[0]!.id]: { value: 'x' } }).result).toMatchObject({ value: 'x!' });
    expect(asked).toHaveLength(1);
  });

  test('gives its value through the interceptors, and one that retries does not run the handler again', async () => {
    const retrying: Interceptor = async (_, next) => String(await next().catch(() => next())).toUpperCase();
    const { asked, request } = server({ interceptors: [retrying] });
    const first = await pause(request(), 'await ask("?")');
    expect(await request().resume({ [first.approvals[0]!.id]: { value: 'x' } }).result).toMatchObject({ value: 'X!' });
    const second = await pause(request(), 'await ask("?")');
    assertStatus(await request().resume({ [second.approvals[0]!.id]: { error: 'no' } }).result, 'error');
    expect(asked).toHaveLength(2);
  });

  test('is reported as one that ran, when its run is dropped or gives it up', async () => {
    const { request } = server({ whenPaused: 'discard' });
    await pause(request(), 'await ask("?")');
    const result = await request().execute('ask("unawaited")\nawait refund(1)').result;
    expect(formatResult(result)).toMatch(
      /ask\('\?'\): may not have finished[^]*ask\('unawaited'\): may not have finished/,
    );
  });

  test('goes to onApproval where there is one, and is refused where nobody can be asked', async () => {
    const { request } = server({ session: undefined, stateless: true });
    const answering = request({ onApproval: ({ note }) => ({ value: note.question }) });
    expect([await valueOf(answering, 'await ask("?")'), await answering.invoke('ask', { question: 'a' })]).toEqual([
      '?!',
      'a!',
    ]);
    expect((await errorOf(request({ onApproval: () => true }), 'await ask("?")')).message).toContain(
      'without { value }',
    );
    expect((await errorOf(request(), 'await ask("?")')).message).toContain('needs an answer, and nobody can be asked');
    await expect(request().invoke('ask', { question: '?' })).rejects.toMatchObject({ code: 'approval-required' });
  });

  test('needs no return, and only a handler can make one', async () => {
    const functions = [hostFunction({ name: 'job', handler: (_, { defer }) => void defer() })];
    expect((await pause(open({ functions }), 'job()')).approvals).toMatchObject([{ kind: 'value' }]);
    const intercepted = open({ functions, interceptors: [({ context }) => context.defer()] });
    expect((await errorOf(intercepted, 'job()')).message).toContain('Only a handler');
  });
});

describe('with pauseTtlMs', () => {
  test.each([
    ['await refund(500)', true],
    ['await ask("?")', { value: 'late' }],
  ])('%s can only be denied once it has expired', async (code, decision) => {
    const { request } = server();
    const [{ id, createdAt, expiresAt }] = (await pause(request({ pauseTtlMs: 20 }), code)).approvals;
    expect(expiresAt).toBe(createdAt + 20);
    await sleep(30);
    await expect(request().resume({ [id]: decision }).result).rejects.toThrow('can only be denied');
    expect(await request().resume({ [id]: false }).result).toMatchObject({ error: { type: 'PermissionError' } });
  });

  test('an answer in time counts, and onApproval is waited for no longer', async () => {
    const { request } = server({ pauseTtlMs: 600_000 });
    const [{ id }] = (await pause(request(), 'await refund(500)')).approvals;
    expect(await request().resume({ [id]: true }).result).toMatchObject({ value: 'paid 500' });
    const silent = request({ pauseTtlMs: 20, onApproval: () => new Promise(() => {}) });
    expect((await errorOf(silent, 'await refund(500)')).message).toContain('nobody answered in time');
  });
});
