// Each callback that a user can give a runtime is made to throw, to reject and to hang. Vitest fails a file in which a
// rejection goes unhandled.
import {
  defineExtension,
  hostFunction,
  memoryStore,
  MontyRuntime,
  type MontyRuntimeOptions,
  pythonTool,
} from '@monty-sdk/runtime';
import { memoryFs } from '@monty-sdk/vfs';
import { test, vi } from 'vitest';

type Callback = () => never;

const MISBEHAVIOURS = {
  throws() {
    throw new Error('no luck');
  },
  rejects: () => Promise.reject(new Error('no luck')),
  hangs: () => new Promise(() => {}),
} as Record<string, unknown> as Record<'throws' | 'rejects' | 'hangs', Callback>;

const tool = (options: object = {}) => [hostFunction({ name: 'f', handler: () => 1, ...options })];
const extension = (hooks: object) => [defineExtension({ namespace: 'x', functions: [], ...hooks })];
const stored = (changes: object = {}) => ({ store: { ...memoryStore(), ...changes }, id: 'a' });
const files = (changes: object) => {
  const fs = memoryFs();
  return { fs: Object.assign(fs, changes) };
};
const schema = (validate: Callback) => ({
  '~standard': { version: 1, vendor: 'test', validate, jsonSchema: { input: () => ({}), output: () => ({}) } },
});

interface Row {
  options(callback: Callback): MontyRuntimeOptions;
  code?: string;
  /** What to do in place of running the code. */
  use?(runtime: MontyRuntime, callback: Callback): Promise<unknown>;
  /** Part of the text that the model or the application gets, if it fails and if it hangs. */
  fails: string;
  hangs: string;
}

const RAISED = { fails: 'RuntimeError: no luck', hangs: 'wallMs' };
const WAITS = 'still waiting';
const cancelled = async (runtime: MontyRuntime) => {
  const signal = AbortSignal.timeout(3000);
  const text = await pythonTool(runtime).execute({ code: 'f()' }, { signal });
  return signal.aborted ? WAITS : text;
};

const ROWS: Record<string, Row> = {
  handler: { options: (handler) => ({ functions: tool({ handler }) }), ...RAISED },
  needsApproval: { options: (needsApproval) => ({ functions: tool({ needsApproval }) }), ...RAISED },
  'a schema': { options: (validate) => ({ functions: tool({ output: schema(validate) }) }), ...RAISED },
  'an interceptor': { options: (intercept) => ({ functions: tool(), interceptors: [intercept] }), ...RAISED },
  mapError: { options: (mapError) => ({ functions: tool({ handler: () => JSON.parse('{') }), mapError }), ...RAISED },
  onApproval: {
    options: (onApproval) => ({ functions: tool({ needsApproval: true }), onApproval }),
    use: cancelled,
    fails: RAISED.fails,
    hangs: WAITS,
  },
  onPrint: { options: (onPrint) => ({ onPrint }), code: 'print(1)', fails: 'rejected: no luck', hangs: 'Output:\n1' },
  'a listener': {
    options: () => ({}),
    use: (runtime, listener) => (runtime.subscribe(listener), pythonTool(runtime).execute({ code: '1' })),
    fails: 'Result:\n1',
    hangs: 'Result:\n1',
  },
  ...Object.fromEntries(
    ['onStart', 'onResult'].map((name): [string, Row] => [
      name,
      {
        options: () => ({}),
        use: (runtime, callback) => pythonTool(runtime, { [name]: callback }).execute({ code: '1' }),
        fails: 'rejected: no luck',
        hangs: 'Result:\n1',
      },
    ]),
  ),
  "a file system's stat": {
    options: (stat) => ({ os: files({ stat }) }),
    code: 'open("/a")',
    fails: 'Error',
    hangs: 'wallMs',
  },
  "a file system's flush": {
    options: (flush) => ({ os: files({ flush }) }),
    code: 'open("/a", "w")',
    fails: 'could not be stored: no luck',
    hangs: 'gave no answer',
  },
  clock: {
    options: (clock) => ({ os: { clock } }),
    code: 'import time\ntime.time()',
    fails: 'no luck',
    hangs: 'wallMs',
  },
  onAttach: {
    options: (onAttach) => ({ functions: tool(), extensions: extension({ onAttach }) }),
    use: cancelled,
    fails: 'failed to attach: no luck',
    hangs: WAITS,
  },
  onDispose: {
    options: (onDispose) => ({ extensions: extension({ onDispose }) }),
    use: (runtime) => runtime.execute('1').result.then(() => runtime.dispose()),
    fails: 'failed to dispose: no luck',
    hangs: 'gave no answer',
  },
  saveState: {
    options: (saveState) => ({ extensions: extension({ saveState, loadState() {} }), session: stored() }),
    fails: 'failed to save its state: no luck',
    hangs: 'gave no answer',
  },
  loadState: {
    options: (loadState) => ({ extensions: extension({ saveState: () => 1, loadState }) }),
    use: async (runtime) => runtime.restore(await runtime.snapshot()),
    fails: 'failed to load its state: no luck',
    hangs: 'gave no answer',
  },
  "a store's get": { options: (get) => ({ session: stored({ get }) }), fails: 'no luck', hangs: 'gave no answer' },
  "a store's put": { options: (put) => ({ session: stored({ put }) }), fails: 'no luck', hangs: 'gave no answer' },
};

vi.spyOn(console, 'error').mockImplementation(() => {});

const CASES = Object.entries(ROWS).flatMap(([name, row]) =>
  Object.entries(MISBEHAVIOURS).map(([how, callback]) => ({ name, row, how, callback })),
);

// Those that hang where no limit of the run applies each take half a minute, so they all wait at once.
test.concurrent.for(CASES)('$name $how', async ({ row, how, callback }, { expect }) => {
  const limits = { wallMs: how === 'hangs' && row.hangs === 'wallMs' ? 2000 : 60_000 };
  const runtime = new MontyRuntime({ ...row.options(callback), limits });
  const outcome = row.use?.(runtime, callback) ?? pythonTool(runtime).execute({ code: row.code ?? 'f()' });
  expect(await outcome.catch((error: Error) => `rejected: ${error.message}`)).toContain(
    how === 'hangs' ? row.hangs : row.fails,
  );
  await runtime.dispose().catch(() => {});
});
