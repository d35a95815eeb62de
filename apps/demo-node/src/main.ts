// Usage: npm start [-- my.py]
import { readFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defaultPlatform, MontyRuntime, overlayFs, mountFs } from 'monty-sdk';
import { directoryFs } from 'monty-sdk/node';
import { sales } from './sales.ts';
import { showEvent, showResult, showSection } from './show.ts';

const DEMO = fileURLToPath(new URL('..', import.meta.url));
const UTF_16_MARKS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

async function readScript(path: string): Promise<string> {
  try {
    const bytes = await readFile(path);
    return new TextDecoder(UTF_16_MARKS[bytes.toString('hex', 0, 2)], { fatal: true }).decode(bytes);
  } catch (error) {
    console.error(`Cannot read ${path}: ${(error as Error).message}`);
    process.exit(2);
  }
}

// npm runs its scripts in the package's root, and keeps the user's own folder in INIT_CWD.
const path = process.argv[2] ? resolve(process.env.INIT_CWD ?? '.', process.argv[2]) : resolve(DEMO, 'report.py');
const code = await readScript(path);

// The script can write to /data, but its changes stay in memory until the host commits them.
const data = overlayFs(directoryFs(resolve(DEMO, 'data')));
const runtime = new MontyRuntime({ extensions: [sales], os: { fs: mountFs({ '/data': data }) } });

try {
  showSection(basename(path), code);
  showSection(`Running, on the ${defaultPlatform().name} backend`);
  const run = runtime.execute(code, { scriptName: basename(path) });
  for await (const event of run.events) showEvent(event);
  const result = await run.result;

  for (const { type, kind, path: changed } of await data.changes()) {
    const text = kind === 'file' && type !== 'deleted' ? new TextDecoder().decode(await data.readFile(changed)) : '';
    showSection(`/data${changed}, ${type} in the overlay`, text);
  }
  showResult(result);
  process.exitCode = result.status === 'ok' ? 0 : 1;
} finally {
  await runtime.dispose();
}
