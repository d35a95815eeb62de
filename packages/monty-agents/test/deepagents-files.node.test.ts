import { makeExecutePython } from '@monty-sdk/agents/deepagents';
import { CompositeBackend, FilesystemBackend, StateBackend, StoreBackend } from 'deepagents';
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { conversation, folder, LocalSandbox, py, use } from './deep-agent.ts';

const disk = (rootDir = folder()) => new FilesystemBackend({ rootDir, virtualMode: true });

/** Only what the protocol requires, and `delete`. */
function bare(inner) {
  const methods = ['ls', 'read', 'readRaw', 'write', 'edit', 'glob', 'grep', 'delete'];
  return Object.fromEntries(methods.map((name) => [name, inner[name].bind(inner)]));
}

const BACKENDS: Record<string, (root: string) => [backend: unknown, directory?: string]> = {
  'the default': () => [undefined],
  StateBackend: () => [new StateBackend()],
  StoreBackend: () => [new StoreBackend()],
  'the older StoreBackend': () => [(runtime) => new StoreBackend(runtime)],
  FilesystemBackend: (root) => [disk(root)],
  'a sandbox': (root) => [new LocalSandbox(root), root],
  'a route to a store': () => [new CompositeBackend(new StateBackend(), { '/w/': new StoreBackend() })],
  'a route to the older StateBackend': (root) => [
    (runtime) => new CompositeBackend(disk(root), { '/w/': new StateBackend(runtime) }),
  ],
  'a backend with no uploads': () => [bare(new StoreBackend())],
};

const IMPORTS = 'import os\nfrom pathlib import Path\n';

describe.each(Object.keys(BACKENDS))('on %s', (kind) => {
  function start() {
    const [backend, at = '/w'] = BACKENDS[kind]!(folder());
    const turn = conversation({ backend, maxDurationSecs: 100 });
    return { at, turn, run: (code) => py(`${IMPORTS}w = Path(${JSON.stringify(at)})\n${code}`) };
  }

  test("Python and the agent's tools see each other's files, however long", async () => {
    const { at, turn, run } = start();
    const long = Array.from({ length: 3000 }, (_, line) => `é${line}\n`).join('');
    const answers = await turn([
      use('write_file', { file_path: `${at}/in.txt`, content: long }),
      run(`lines = (w / 'in.txt').read_text().splitlines()
with open(w / 'out/copy.txt', 'w') as f:
    for line in lines:
        f.write(line + '!\\n')
len(lines), (w / 'in.txt').stat().st_size, len((w / 'out/copy.txt').read_text())`),
      use('edit_file', { file_path: `${at}/out/copy.txt`, old_string: 'é2999!', new_string: 'needle' }),
      use('read_file', { file_path: `${at}/out/copy.txt`, offset: 2998 }),
      use('ls', { path: `${at}/out` }),
      use('glob', { pattern: '**/c*.txt', path: at }),
      use('grep', { pattern: 'needle', path: at }),
      run(`(w / 'out/copy.txt').read_text()[-7:], sorted(p.name for p in w.rglob('*'))`),
    ]);
    expect(answers[1]).toBe(`Result:\n(3000, ${Buffer.byteLength(long)}, ${long.length + 3000})`);
    expect(answers[3]).toMatch(/é2998!\n.*needle/);
    for (const found of answers.slice(4, 7)) expect(found).toContain('copy.txt');
    expect(answers[7]).toBe("Result:\n('needle\\n', ['copy.txt', 'in.txt', 'out'])");
  });

  test('bytes stay exact, whatever the name', async () => {
    const { at, turn, run } = start();
    const files = `every = bytes.fromhex(''.join(f'{n:02x}' for n in range(256)))
files = {'a.png': every, 'b.bin': every, 'c.pdf': b'%PDF text', 'd.pdf': b'text',
  'e.csv': b'\\xef\\xbb\\xbfa\\r\\n', 'empty': b''}\n`;
    await turn([
      use('write_file', { file_path: `${at}/given.png`, content: 'AP8=' }),
      run(`${files}for name, data in files.items(): (w / name).write_bytes(data)`),
    ]);
    const [check, image, found] = await turn([
      run(`[name for name, data in files.items() if (w / name).read_bytes() != data], (w / 'given.png').read_bytes()`),
      use('read_file', { file_path: `${at}/a.png` }),
      use('grep', { pattern: 'nothing has this', path: at }),
    ]);
    expect(check).toBe("Result:\n([], b'\\x00\\xff')");
    const all = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
    expect(image).toMatchObject([{ type: 'image', data: all.toString('base64') }]);
    expect(found).toContain('No matches');
  });

  test('delete, rename and directories work, and remove no more than they should', async () => {
    const { at, turn, run } = start();
    const fails = (statement) => `try:\n  ${statement}\nexcept OSError as e:\n  print(type(e).__name__)\n`;
    const answers = await turn([
      use('write_file', { file_path: `${at}/a/b/one.txt`, content: '1' }),
      use('write_file', { file_path: `${at}/two.txt`, content: '2' }),
      run(
        [
          "(w / 'a').unlink()",
          "(w / 'a').rmdir()",
          "(w / 'a').write_text('')",
          "(w / 'two.txt/x').write_text('')",
          "os.listdir(w / 'missing')",
          "(w / 'missing').unlink()",
        ]
          .map(fails)
          .join(''),
      ),
      run(`(w / 'a').rename(w / 'moved')\n(w / 'two.txt').unlink()\n(w / 'empty').mkdir()`),
      use('glob', { pattern: '**/*.txt', path: at }),
      run(`print(os.listdir(w))\n(w / 'moved/b/one.txt').unlink()\n(w / 'moved/b').rmdir()\nos.listdir(w / 'moved')`),
    ]);
    expect(answers[2].split('\n').slice(1)).toEqual([
      'IsADirectoryError',
      'OSError',
      'IsADirectoryError',
      'NotADirectoryError',
      'FileNotFoundError',
      'FileNotFoundError',
    ]);
    expect(answers[4]).toMatch(/^[^\n]*moved\/b\/one\.txt$/);
    expect(answers[5]).toBe("Output:\n['empty', 'moved']\n\nResult:\n[]");
  });

  test("parallel calls see each other's files", async () => {
    const { at, turn, run } = start();
    const append = run(
      `with open(w / 'log', 'a') as f: f.write('x')\n(w / 'old').unlink() if (w / 'old').exists() else 0`,
    );
    const answers = await turn([
      use('write_file', { file_path: `${at}/old`, content: '' }),
      [append, append, append],
      run(`(w / 'log').read_text(), os.listdir(w)`),
    ]);
    expect(answers.at(-1)).toBe("Result:\n('xxx', ['log'])");
  });
});

describe('permissions', () => {
  const permissions = [
    { operations: ['read'], paths: ['/data/secret/ok.txt'] },
    { operations: ['read'], paths: ['/data/secret/**', '/**/*.{key,pem}'], mode: 'deny' },
    { operations: ['write'], paths: ['/out/**'] },
    { operations: ['write'], paths: ['/**'], mode: 'deny' },
  ];

  function start() {
    const root = folder();
    for (const directory of ['data/secret', 'out/keys']) mkdirSync(join(root, directory), { recursive: true });
    const files = [
      'data/a.txt',
      'data/.a.key',
      'data/secret/b.txt',
      'data/secret/ok.txt',
      'out/keys/a',
      'out/keys/b.pem',
    ];
    for (const file of files) writeFileSync(join(root, file), 'text');
    symlinkSync(join(root, 'data'), join(root, 'out/link'));
    return { root, files, turn: conversation({ backend: disk(root), permissions, maxDurationSecs: 100 }) };
  }

  test("Python is refused exactly where the agent's own tools are", async () => {
    const { files, turn } = start();
    const paths = [...files, 'out/link/secret/b.txt', 'out/link/a.txt'].map((file) => `/${file}`);
    const answers = await turn(
      paths.flatMap((file_path) => [
        [use('read_file', { file_path }), py(`open('${file_path}').read()`)],
        [use('write_file', { file_path, content: 'text' }), py(`open('${file_path}', 'a')`)],
      ]),
    );
    const refused = answers.map((answer) => /permission denied/i.test(answer));
    expect(refused.filter((_, at) => at % 2 === 1)).toEqual(refused.filter((_, at) => at % 2 === 0));
    expect(new Set(refused)).toEqual(new Set([true, false]));
  });

  test('listings hide what is denied, and no move or delete gets around a rule', async () => {
    const { root, files, turn } = start();
    const [listing, ...refusals] = await turn(
      [
        "os.listdir('/data'), Path('/data/.a.key').exists()",
        "os.rename('/out/keys/b.pem', '/out/b.txt')",
        "os.rename('/out/keys', '/out/moved')",
        "os.rename('/out/keys/a', '/data/new')",
        "os.rename('/out/link', '/out/moved')",
        "os.remove('/data/a.txt')",
        "open('/out/../data/secret/b.txt')",
      ].map((code) => py(IMPORTS + code)),
    );
    expect(listing).toBe("Result:\n(['a.txt'], False)");
    for (const refusal of refusals) expect(refusal).toMatch(/(Permission|OS)Error/);
    expect(files.filter((file) => !existsSync(join(root, file)))).toEqual([]);
    expect(['out/moved', 'out/b.txt', 'data/new'].filter((path) => existsSync(join(root, path)))).toEqual([]);
  });
});

test("a policy in a backend's write binds Python, for bytes too", async () => {
  const root = folder();
  const backend = Object.assign(disk(root), { write: async () => ({ error: 'Writes are not allowed.' }) });
  const [answer] = await conversation({ backend })([py(`${IMPORTS}Path('/a.bin').write_bytes(b'\\xff')`)]);
  expect(answer).toMatch(/PermissionError.*Writes are not allowed/);
  expect(existsSync(join(root, 'a.bin'))).toBe(false);
});

test('a backend that cannot delete refuses a rename, and leaves the file', async () => {
  const backend = { ...bare(new StoreBackend()), delete: undefined };
  const answers = await conversation({ backend })([
    py(`${IMPORTS}Path('/a').write_text('1')\nos.rename('/a', '/b')`),
    py("os.listdir('/')"),
  ]);
  expect(answers).toEqual([expect.stringContaining('cannot delete'), "Result:\n['a']"]);
});

test('a host function can use a StateBackend in the middle of a script that writes many files', async () => {
  const backend = new StateBackend();
  const externalFunctions = { index: async () => void backend.write('/count', `${backend.ls('/d').files!.length}`) };
  const answers = await conversation({ backend, externalFunctions, maxDurationSecs: 100 })([
    py("for n in range(1000): open(f'/d/{n}', 'w').write('x')\nawait index()\nopen('/count').read()"),
    use('read_file', { file_path: '/count' }),
  ]);
  expect(answers).toEqual(["Result:\n'1000'", expect.stringContaining('1000')]);
});

test('the tool alone, invoked by hand, has the files of a backend that it is given', async () => {
  const root = folder();
  await makeExecutePython({ backend: disk(root) }).invoke({ code: "open('/a', 'w').write('by hand')" });
  expect(readFileSync(join(root, 'a'), 'utf8')).toBe('by hand');
});

test('a backend that is down rejects the run', async () => {
  const down = new Error('connection lost');
  const backend = Object.assign(disk(), { ls: () => Promise.reject(down) });
  const turn = conversation({ backend })([py('try:\n  open("/a")\nexcept OSError:\n  pass')]);
  await expect(turn).rejects.toMatchObject({ name: 'FatalHostError', cause: down });
});

test("the host's functions and the script see each other's writes, and a timeout loses none", async () => {
  const root = folder();
  const externalFunctions = {
    shout: async () => writeFileSync(join(root, 'loud'), readFileSync(join(root, 'log'), 'utf8').toUpperCase()),
  };
  const code = `f = open('/log', 'w')
f.write('a')
f.write('b')
await shout()
for c in open('/loud').read(): f.write(c)
import time
time.sleep(100)`;
  const [answer] = await conversation({ backend: disk(root), externalFunctions, maxDurationSecs: 3 })([py(code)]);
  expect(answer).toContain('rolled back');
  expect(readFileSync(join(root, 'log'), 'utf8')).toBe('abAB');
});
