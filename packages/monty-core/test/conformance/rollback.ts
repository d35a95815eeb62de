import { expect, test } from 'vitest';
import { errorOf, gate, heldCall, lines, PANIC, SPIN, success, valueOf } from '../helpers.ts';
import type { Context } from './context.ts';

const CRASHED = { kind: 'crash', state: 'rolled-back' };
/** Large enough that its checkpoint follows the reply. */
const LARGE = 'rows = [{"id": n} for n in range(20_000)]';

export function rollback({ newRepl, newKillable }: Context) {
  test.each(['rows = [{"id": 0}]', LARGE])(
    'after %s, a crash of the engine undoes all that its run changed',
    async (setup) => {
      const session = newRepl();
      await session.feedRun(lines(setup, 'import json, random', 'random.seed(42)', 'def f(): return 1'));
      const changes = lines('rows[0]["id"] = 9', 'def f(): return 2', 'random.random()', 'json = None', PANIC);
      const error = await errorOf(session.feedRun(changes, { inputs: { added: 1 } }));
      expect(error).toMatchObject({ ...CRASHED, message: expect.stringContaining('os.abort') });
      expect(error.message).not.toContain('.rs');
      expect(await valueOf(session.feedRun('[json.dumps(rows[0]), f(), random.random()]'))).toEqual([
        '{"id": 0}',
        1,
        0.6394267984578837,
      ]);
      expect(await session.getVar('added')).toBeUndefined();
    },
  );

  test('a crash while a variable is read leaves the session whole', async () => {
    const session = newRepl();
    await session.feedRun('import os\nclass R:\n    def __str__(self): os.abort()\nboth = [1, ValueError(R())]');
    await expect(session.getVar('both')).rejects.toMatchObject({ exception: CRASHED });
    expect(await valueOf(session.feedRun('len(both)'))).toBe(2);
  });

  test.each([`1${'+1'.repeat(20_000)}`, `x${'.a'.repeat(50_000)}`, `x: ${'1|'.repeat(50_000)}1 = 1/0`])(
    'source that could overflow the stack (%#) fails cleanly',
    async (code) => {
      const session = newRepl();
      await session.feedRun('x = 1');
      expect(await errorOf(session.feedRun(code))).not.toMatchObject({ state: 'lost' });
      expect(await session.getVar('x')).toBe(1);
    },
  );

  test('a worker that is killed while idle costs nothing', async (context) => {
    const { platform, kill } = newKillable(context);
    const session = newRepl({ platform });
    await session.feedRun('import json');
    await kill();
    expect(await valueOf(session.feedRun('json.dumps(1)'))).toBe('1');
  });

  test('a worker that is killed while it starts costs nothing', async (context) => {
    const { platform, kill } = newKillable(context);
    const warming = platform.warmUp();
    await new Promise((resolve) => setTimeout(resolve));
    await Promise.all([kill(), warming]);
    expect(await valueOf(platform.run('1'))).toBe(1);
  });

  test('a worker that is killed while it computes or waits costs only that run', async (context) => {
    const { platform, kill } = newKillable(context);
    const [{ hold, called, answer }, computing] = [heldCall(), gate()];
    const session = newRepl({ platform, externalFunctions: { hold } });
    await session.feedRun(LARGE);
    const busy = session.feedRun(`rows.clear()\nprint()\n${SPIN}`, { onPrint: () => computing.open() });
    await computing.opened;
    await kill();
    expect(await errorOf(busy)).toMatchObject(CRASHED);

    const waiting = session.feedRun('rows.clear()\nawait hold()');
    await called;
    await kill();
    answer(1);
    expect(await errorOf(waiting)).toMatchObject(CRASHED);
    expect(await valueOf(session.feedRun('len(rows)'))).toBe(20_000);
  });

  test('a large session whose worker dies before it is saved is whole or says that it is lost', async (context) => {
    const { platform, kill } = newKillable(context);
    const session = newRepl({ platform, preamble: 'base = 1' });
    await success(session.feedRun(LARGE));
    await kill();
    const next = await session.feedRun('len(rows)');
    expect([20_000, 'lost']).toContain(next.status === 'ok' ? next.value : next.error.state);
    expect(await valueOf(session.feedRun('base'))).toBe(1);
  });
}
