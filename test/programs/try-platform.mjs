// What every place that we support must be able to do. It runs from an installed copy, with nothing but web standards.
import { hostFunction, memoryFs, MontyRuntime } from 'monty-sdk';

const input = { type: 'object', properties: { n: { type: 'integer' } }, required: ['n'] };
const slowly = (n) => new Promise((resolve) => setTimeout(resolve, 5, n));
const functions = [
  hostFunction({ name: 'double', input, awaitable: true, handler: ({ n }) => slowly(n * 2) }),
  hostFunction({ name: 'pay', input, needsApproval: true, handler: ({ n }) => n }),
];

/** Throws at the first thing that is wrong. */
export async function tryPlatform(platform, { canKill }) {
  const options = { platform, functions, os: { fs: memoryFs({ '/n.txt': '21' }) } };
  const [runtime, other] = [new MontyRuntime(options), new MontyRuntime(options)];
  async function check(what, run, expected) {
    const result = await run.result;
    const got = result.error?.kind ?? result.repr ?? result.status;
    if (got !== expected) throw new Error(`${what}: expected ${expected}, got ${got} ${result.error?.message ?? ''}`);
    return result;
  }
  const run = (what, code, expected, settings) => check(what, runtime.execute(code, settings), expected);
  try {
    await run('files and tools', 'x = await double(int(open("/n.txt").read()))\nx', '42');
    await run('overlapping calls', 'import asyncio\nawait asyncio.gather(double(1), double(2))', '[2, 4]');
    await run('a large input', 'len(text)', '300000', { inputs: { text: 'é'.repeat(300_000) } });
    await run('the type check', 'nope', 'type-check', { typeCheck: true });
    await run('cpuMs', 'x = 0\nwhile True: pass', 'limit', { limits: { cpuMs: 100 } });
    await run('memoryBytes', 'a = []\nwhile True: a.append("a" * 100_000)', 'limit', {
      limits: { memoryBytes: 2 ** 24 },
    });
    await run('recursion', 'def f(): f()\ntry:\n    f()\nexcept RecursionError:\n    pass', 'None');
    if (canKill) {
      const endless = runtime.execute('x = 0\nwhile True: pass', { limits: { cpuMs: Infinity } });
      setTimeout(endless.cancel, 100);
      await check('cancelling', endless, 'cancelled');
    }
    const { approvals } = await run('a pause', 'pay(x)', 'paused');
    await other.restore(await runtime.snapshot());
    await check('rollback, and resuming elsewhere', other.resume({ [approvals[0].id]: true }), '42');
  } finally {
    await Promise.all([runtime.dispose(), other.dispose()]);
  }
}
