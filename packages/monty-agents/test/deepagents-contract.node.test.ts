// The contract of every file system, on deepagents' own backends with their default options, and on ones that fail.
import { InMemoryStore } from '@langchain/langgraph';
import { createMontyMiddleware, makeExecutePython } from '@monty-sdk/agents/deepagents';
import { hostFunction } from '@monty-sdk/runtime';
import { fromDriver } from '@monty-sdk/runtime/adapter';
import { type FileSystem, FsError } from '@monty-sdk/vfs';
import {
  CompositeBackend,
  createDeepAgent,
  FilesystemBackend,
  LocalShellBackend,
  StateBackend,
  StoreBackend,
} from 'deepagents';
import { AsyncResource } from 'node:async_hooks';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { conformance } from '../../monty-vfs/test/conformance.ts';
import { fill } from '../../monty-vfs/test/helpers.ts';
import { ASK, conversation, folder, LocalSandbox, py, scripted, use } from './deep-agent.ts';

const METHODS = ['stat', 'readFile', 'writeFile', 'appendFile', 'readdir', 'mkdir', 'unlink', 'rmdir', 'rename'];
const store = () => new StoreBackend({ store: new InMemoryStore(), namespace: ['files'] });

/** Each is given a folder of the disk. Those that keep files elsewhere use the same path. */
const BACKENDS: Record<string, (rootDir: string) => object> = {
  StateBackend: () => new StateBackend(),
  StoreBackend: store,
  FilesystemBackend: (rootDir) => new FilesystemBackend({ rootDir }),
  LocalShellBackend: (rootDir) => new LocalShellBackend({ rootDir }),
  BaseSandbox: (rootDir) => new LocalSandbox(rootDir),
  CompositeBackend: (rootDir) => new CompositeBackend(new LocalShellBackend({ rootDir }), { '/memories/': store() }),
};

/** The files as a script sees them, from a call that stays open until the test ends. */
function filesOf(backend: object) {
  return new Promise<FileSystem>((give, fail) => {
    let finish!: () => void;
    const finished = new Promise<void>((resolve) => (finish = resolve));
    const hold = hostFunction({
      name: 'hold',
      handler(_, { fs }) {
        // A `StateBackend` finds the graph in the async context.
        give(Object.fromEntries(METHODS.map((name) => [name, AsyncResource.bind(fs[name].bind(fs))])) as never);
        return finished;
      },
    });
    const turn = conversation({ backend, functions: [hold], typeCheck: false, maxDurationSecs: 600 })([py('hold()')]);
    turn.catch(fail);
    onTestFinished(async () => {
      finish();
      await turn;
    });
  });
}

/** Shows one folder as the root. */
function under(root: string, fs: FileSystem) {
  const inside = (path: string) => root + path.replace(/^\/$/, '');
  const outside = (error: unknown) => {
    if (!(error instanceof FsError)) throw error;
    const destination = error.destination?.slice(root.length);
    throw new FsError(error.code, error.path.slice(root.length) || '/', { destination });
  };
  const forward =
    (method: string) =>
    (path: string, ...rest: unknown[]) =>
      fs[method](inside(path), ...rest).catch(outside);
  return fromDriver({
    ...Object.fromEntries(METHODS.map((method) => [method, forward(method)])),
    rename: (from, to, options) => fs.rename(inside(from), inside(to), options).catch(outside),
  } as never);
}

describe.each(Object.keys(BACKENDS))('%s', (kind) => {
  conformance(
    async (contents) => {
      const root = folder();
      const fs = await filesOf(BACKENDS[kind]!(root));
      await fs.mkdir(root, { recursive: true });
      return fill(under(root, fs), contents);
    },
    // Writing makes the parents, as the agent's `write_file` does. And the root here is a folder like any other.
    ([code, operation]) =>
      code === 'EBUSY' || (code === 'ENOENT' && operation.endsWith('File') && operation !== 'readFile'),
  );

  const LOSSY: Record<string, (backend) => void> = {
    'is cut short': (backend) => {
      const ls = backend.ls.bind(backend);
      backend.ls = async (path) => ({
        files: (await ls(path)).files.filter((file) => !/log|src|\.py/.test(file.path)),
      });
    },
    'is empty': (backend) => (backend.ls = () => ({ files: [] })),
    fails: (backend) => (backend.ls = () => ({ error: 'Sandbox not found' })),
  };

  test.each([
    ...Object.entries(LOSSY).map(([how, spoil]) => [`a listing that ${how}`, spoil] as const),
    ...['file_not_found', 'invalid_path'].map((error) => {
      const spoil = (backend) => {
        const owner = backend.default ? (backend.default = Object.create(backend.default)) : backend;
        owner.downloadFiles = (paths) => paths.map((path) => ({ path, content: null, error }));
      };
      return [`a download that fails with ${error}`, spoil] as const;
    }),
  ])('%s loses no file', async (_, spoil) => {
    const root = folder();
    const [sound, spoilt] = [0, 1].map(() => BACKENDS[kind]!(root));
    Object.assign(spoilt!, sound);
    spoil(spoilt);
    let backend = sound;
    const turn = conversation({ backend: () => backend, typeCheck: false, maxDurationSecs: 100 });
    const write = (path: string) => use('write_file', { file_path: root + path, content: 'old' });
    await turn([write('/log'), write('/src/main.py')]);
    backend = spoilt;
    await turn(
      [
        `with open(w / 'log', 'a') as f: f.write('+')`,
        `(w / 'log').write_text((w / 'log').read_text() if (w / 'log').exists() else '')`,
        `(w / 'src').mkdir(parents=True, exist_ok=True)\n(w / 'src').rmdir()`,
        `(w / 'src').unlink()`,
      ].map((code) => py(`from pathlib import Path\nw = Path('${root}')\n${code}`)),
    );
    backend = sound;
    const [kept] = await turn([py(`open('${root}/log').read()[:3], open('${root}/src/main.py').read()`)]);
    expect(kept).toBe("Result:\n('old', 'old')");
  });

  test('a write that redacts keeps its policy, and the script reads what was stored', async () => {
    const root = folder();
    const backend = BACKENDS[kind]!(root) as FilesystemBackend;
    const write = backend.write.bind(backend);
    backend.write = (path, text) => write(path, text.replaceAll('hunter2', '***'));
    const [text, bytes, stored] = await conversation({ backend, typeCheck: false, maxDurationSecs: 100 })([
      py(
        `with open('${root}/a.txt', 'w') as f:\n  for part in ['is ', 'hunt', 'er2']: f.write(part)\nopen(f.name).read()`,
      ),
      py(`open('${root}/b.txt', 'wb').write(b'\\xff hunter2')`),
      py(`b'hunter2' in open('${root}/b.txt', 'rb').read()`),
    ]);
    expect([text, bytes, stored]).toEqual([
      "Result:\n'is ***'",
      expect.stringContaining('PermissionError'),
      'Result:\nFalse',
    ]);
  });
});

test('a store that is down rejects the run, and is never taken for a missing file', async () => {
  const inner = new InMemoryStore();
  const backend = new StoreBackend({ store: inner, namespace: ['files'] });
  await backend.write('/ledger', 'old');
  inner.get = () => Promise.reject(new Error('connection reset'));
  const run = makeExecutePython({ backend, typeCheck: false }).invoke({ code: "open('/ledger').read()" });
  await expect(run).rejects.toThrow('connection reset');
});

test("a sandbox's listing that is cut short is refused, and its files are still there", async () => {
  const root = folder();
  mkdirSync(`${root}/logs`);
  for (let n = 0; n < 50; n++) writeFileSync(`${root}/logs/${n}`, 'old');
  const python = makeExecutePython({ backend: new LocalSandbox(root, 500), typeCheck: false, maxDurationSecs: 100 });
  expect(await python.invoke({ code: `import os\nos.listdir('${root}/logs')` })).toContain('cut its listing short');
  await python.invoke({ code: `for n in range(50): open(f'${root}/logs/{n}', 'a').write('+')` });
  const contents = readdirSync(`${root}/logs`).map((name) => readFileSync(`${root}/logs/${name}`, 'utf8'));
  expect(contents).toEqual(Array(50).fill('old+'));
});

test("a forked subagent's own permissions bind its Python", async () => {
  const backend = new StateBackend();
  const attempts = ["open('/no.txt', 'w')", "open('/out/yes.txt', 'w').write(open('/open.txt').read())"];
  const model = scripted(
    [...attempts, "open('/out/leak.txt', 'w').write(open('/secret.txt').read())"].map((code) => py(code)),
  );
  const permissions = [
    { operations: ['write'], paths: ['/out/**'] },
    { operations: ['write'], paths: ['/**'], mode: 'deny' },
    { operations: ['read'], paths: ['/secret.txt'], mode: 'deny' },
  ];
  const { files } = await createDeepAgent({
    backend,
    model: scripted([
      py("for name in ['open', 'secret']: open(f'/{name}.txt', 'w').write(name)"),
      use('task', { description: 'Review.', subagent_type: 'reviewer' }),
    ]),
    middleware: [createMontyMiddleware({ backend, typeCheck: false })],
    subagents: [{ name: 'reviewer', description: 'Reads.', mode: 'fork', model, permissions }],
  } as never).invoke(ASK);
  expect(Object.fromEntries(Object.entries(files).map(([path, { content }]) => [path, content]))).toEqual({
    '/open.txt': 'open',
    '/secret.txt': 'secret',
    '/out/yes.txt': 'open',
    '/out/leak.txt': '',
  });
});
