import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { transform } from 'esbuild';
import { Monty } from 'monty-sdk';
import { beforeAll, describe, expect, test } from 'vitest';
import { ensureWheels, TEST_WHEELS } from '../scripts/cpython/test-wheels.ts';
import { ROOT } from '../scripts/paths.ts';
import { appWithPackage, manifestOf, workspacePackages, writeFiles } from './support/app.ts';
import { exec, tool } from './support/exec.ts';
import { brokenPromises, markLogs } from './support/shown.ts';

const manual = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' }).filter((name) =>
  name.endsWith('.md'),
);
const pages = ['README.md', 'CONTRIBUTING.md', ...manual.map((name) => `docs/${name}`)].map((path) => ({
  path,
  text: readFileSync(join(ROOT, path), 'utf8'),
}));

const FENCE = /^( *)```(.*)\n([^]*?)^\1```$/gm;

const blocks = pages.flatMap(({ path, text }) =>
  Array.from(text.matchAll(FENCE), ({ 2: language, 3: code, index }) => {
    const line = text.slice(0, index).split('\n').length;
    return { place: `${path}:${line}`, file: `${path.replace(/\W/g, '-')}-${line}`, language: language!, code: code! };
  }),
);

const headings = new Set(
  pages.flatMap(({ path, text }) =>
    Array.from(text.replace(FENCE, '').matchAll(/^#+ (.*)/gm), ([, title]) => {
      return `${path}#${title!
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-')}`;
    }),
  ),
);

function blocksIn(...languages: string[]) {
  return blocks.filter(({ language }) => languages.includes(language));
}

test('every block is of a kind that is checked here, or is output or a diagram', () => {
  // `npm run smoke` compiles and runs a `ts smoke` block, whose library is too large to install here.
  const known = ['ts', 'ts no-run', 'ts smoke', 'python', 'sh', 'json', 'text', 'mermaid'];
  expect(blocks.filter(({ language }) => !known.includes(language)).map(({ place }) => place)).toEqual([]);
});

describe('TypeScript blocks, in an app that has installed the package', () => {
  let app: string;
  /** An example that lists packages finds them in its cache, as on its second run. */
  let env: NodeJS.ProcessEnv;

  beforeAll(async () => {
    const manifests = await Promise.all((await workspacePackages()).map(manifestOf));
    const libraries = manifests.flatMap(({ devDependencies }) => Object.keys(devDependencies ?? {}));
    const files = blocksIn('ts', 'ts no-run').map(({ file, code }) => [`${file}.ts`, code]);
    const compilerOptions = {
      strict: true,
      noEmit: true,
      skipLibCheck: true,
      module: 'nodenext',
      moduleDetection: 'force',
      target: 'es2022',
      types: ['node'],
    };
    const others = ['@types/node', ...libraries.filter((name) => !name.startsWith('@monty-sdk/'))];
    app = await appWithPackage(
      { ...Object.fromEntries(files), 'tsconfig.json': JSON.stringify({ compilerOptions }) },
      others,
    );
    await ensureWheels();
    symlinkSync(TEST_WHEELS, join(app, 'wheels'), 'junction');
    env = { MONTY_SDK_CACHE: app };
  });

  test('all compile', async () => {
    expect(await exec(tool('tsc'), [], app)).toBe('');
  });

  test.each(blocksIn('ts'))('$place prints what its comments say, and ends by itself', async ({ file, code }) => {
    await writeFiles(app, { [`${file}.js`]: (await transform(markLogs(code), { loader: 'ts' })).code });
    expect(brokenPromises(code, await exec(process.execPath, [`${file}.js`], app, env))).toEqual([]);
  });
});

test.each(blocksIn('python'))('$place is in a syntax that runs', async ({ code }) => {
  const result = await Monty.exec(code, { limits: { cpuMs: 2000 } });
  expect(result.status === 'error' ? result.error.kind : 'none').not.toBe('syntax');
});

test.each(blocksIn('json'))('$place is JSON', ({ code }) => {
  expect((): unknown => JSON.parse(code)).not.toThrow();
});

test.each(blocksIn('sh'))('$place parses in a shell', async ({ code }) => {
  expect(await exec('bash', ['-n', '-c', code], ROOT)).toBe('');
});

test.each(pages)('$path names only scripts, files and headings that exist', async ({ path, text }) => {
  const { scripts } = await manifestOf(ROOT);
  const named = Array.from(text.matchAll(/npm run ([\w:]+)/g), ([, script]) => script!);
  const linked = Array.from(
    text.replace(FENCE, '').matchAll(/\]\((?!https?:|#)([^)#\s]+)[^)]*\)/g),
    ([, target]) => target!,
  );
  expect(named.filter((script) => !(script in scripts))).toEqual([]);
  expect(linked.filter((target) => !existsSync(join(ROOT, dirname(path), target)))).toEqual([]);
  const anchors = Array.from(text.matchAll(/\]\(([\w./-]*)#([^)]+)\)/g), ([, file, anchor]) => {
    return `${file ? join(dirname(path), file) : path}#${anchor}`;
  });
  expect(anchors.filter((anchor) => !headings.has(anchor))).toEqual([]);
  const shipped = /^(docs\/|README\.md$|LICENSE$)/;
  // An installed copy has nothing else to link to.
  const targets = shipped.test(path) ? linked.map((target) => join(dirname(path), target)) : [];
  expect(targets.filter((target) => !shipped.test(target))).toEqual([]);
});

test('the architecture names source files that exist', () => {
  const { text } = pages.find(({ path }) => path === 'docs/architecture.md')!;
  const named = Array.from(text.matchAll(/`(monty-\w+\/src\/[^`]+)`/g), ([, file]) => file!);
  expect(named.length).toBeGreaterThan(0);
  expect(named.filter((file) => !existsSync(join(ROOT, 'packages', file)))).toEqual([]);
});

test('the README lists every page', () => {
  expect(manual.filter((name) => !pages[0]!.text.includes(`(docs/${name})`))).toEqual([]);
});
