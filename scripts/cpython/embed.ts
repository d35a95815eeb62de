// Writes what the CPython package needs besides its compiled TypeScript: the guest's programs and Python, and the frame.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type Format } from 'esbuild';
import { CACHE, CPYTHON } from '../paths.ts';
import { main, SetupError } from '../run.ts';

/** Sessions are saved with the first, and time zones come from the second. Each goes in whole, with its licence. */
const WHEELS = {
  '88/39/799be3f2f0f38cc727ee3b4f1445fe6d5e4133064ec2e4115069418a5bb6/cloudpickle-3.1.2-py3-none-any.whl':
    '9acb47f6afd73f60dc1df93bb801b472f05ff42fa6c84167d25cb206be1fbf4a',
  'c7/b0/003792df09decd6849a5e39c28b513c06e84436a54440380862b5aeff25d/tzdata-2025.3-py2.py3-none-any.whl':
    '06a47e5700f3081aab02b2e513160914ff0694bce9947d6b76ebd6bf57cfc5d1',
};
const DOWNLOAD_TIMEOUT_MS = 120_000;

/** Scripts can be made from text, as Pyodide's libraries need, but nothing can be loaded or sent. */
const FRAME_POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

async function wheel(path: string, sha256: string): Promise<[string, string]> {
  const kept = join(CACHE, 'embedded', basename(path));
  const isRight = (bytes: Buffer): boolean => createHash('sha256').update(bytes).digest('hex') === sha256;
  if (!existsSync(kept) || !isRight(readFileSync(kept))) {
    const signal = AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS);
    const response = await fetch(`https://files.pythonhosted.org/packages/${path}`, { signal });
    const bytes = Buffer.from(await response.arrayBuffer());
    if (!isRight(bytes)) throw new SetupError(`${basename(path)} could not be fetched from PyPI. Put it at ${kept}.`);
    mkdirSync(join(kept, '..'), { recursive: true });
    writeFileSync(kept, bytes);
  }
  return [basename(path), readFileSync(kept, 'base64')];
}

async function program(name: string, format: Format): Promise<string> {
  const entryPoints = [join(CPYTHON, `src/guest/${name}.ts`)];
  const { outputFiles } = await build({
    entryPoints,
    format,
    bundle: true,
    minify: true,
    target: 'es2022',
    write: false,
  });
  return outputFiles[0]!.text;
}

function framePage(worker: string): string {
  return `<!doctype html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${FRAME_POLICY}">
<title>CPython</title>
<script>
  const source = ${JSON.stringify(worker).replaceAll('<', '\\u003c')};
  // Framed without a sandbox, this would run code with the rights of the site that serves it.
  if (origin === 'null') {
    addEventListener('message', ({ ports }) => {
      new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' }))).postMessage(null, ports);
    }, { once: true });
  }
</script>
`;
}

await main(async () => {
  const python = (path: string): string => readFileSync(join(CPYTHON, 'python', path), 'utf8');
  const paths = readdirSync(join(CPYTHON, 'python/_monty')).map((name) => `_monty/${name}`);
  const constants = {
    DENO_PROGRAM: await program('deno', 'esm'),
    SOURCES: Object.fromEntries(paths.filter((path) => path.endsWith('.py')).map((path) => [path, python(path)])),
    WHEELS: Object.fromEntries(await Promise.all(Object.entries(WHEELS).map((entry) => wheel(...entry)))),
    DEPARTURE: python('departure.py'),
  };
  const lines = Object.entries(constants).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`);
  writeFileSync(join(CPYTHON, 'dist/embedded.js'), lines.join(''));
  writeFileSync(join(CPYTHON, 'dist/browser/cpython-frame.html'), framePage(await program('web', 'iife')));
});
