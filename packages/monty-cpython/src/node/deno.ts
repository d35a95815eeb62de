import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { BindingsListener, MontyCoreBindings } from '@monty-sdk/core/for-engines';
import { connectProcess } from '@monty-sdk/core/for-engines/node';

/** No `--allow` flag is among them, so the process can reach no file, network, program or variable. */
const FLAGS = ['--quiet', '--no-prompt', '--no-remote', '--no-npm', '--no-config', '--no-lock', '--deny-import'];
/** In KiB. With V8's default, recursion through C overflows before Python reaches its own limit. */
const ROOM_TO_RECURSE = '--v8-flags=--stack-size=3800';
/** On other systems each check starts a program, so we check less often. */
const WATCH_INTERVAL_MS = process.platform === 'linux' ? 50 : 1000;
const KIB = 1024;

export async function connectDeno(
  executable: string,
  maxBytes: () => number,
  listener: BindingsListener,
): Promise<MontyCoreBindings> {
  const { DENO_PROGRAM } = await import('../embedded.js');
  // Deno writes caches and `localStorage` without needing permission. Pointing them below a file stops that, since no
  // folder can be made there.
  const nowhere = join(executable, 'nowhere');
  const folders = ['DENO_DIR', 'TMPDIR', 'TMP', 'TEMP'].map((name) => [name, nowhere] as const);
  const bindings = connectProcess(executable, listener, {
    args: ['run', ...FLAGS, ROOM_TO_RECURSE, `data:text/javascript;base64,${btoa(DENO_PROGRAM)}`],
    // It reads settings such as `.npmrc` from these two, so they are not the user's.
    cwd: dirname(executable),
    env: {
      ...Object.fromEntries(folders),
      HOME: dirname(executable),
      DENO_NO_UPDATE_CHECK: '1',
      DENO_NO_PACKAGE_JSON: '1',
      NO_COLOR: '1',
    },
  });
  const check = (bytes: number): void => {
    if (bytes > maxBytes()) listener.ended({ reason: 'it used too much memory', outOfMemory: true });
  };
  // A check fails once the process has ended, which is reported separately.
  const watch = setInterval(() => void residentBytes(bindings.pid!).then(check, () => {}), WATCH_INTERVAL_MS).unref();
  return {
    ...bindings,
    kill() {
      clearInterval(watch);
      return bindings.kill();
    },
  };
}

async function residentBytes(pid: number): Promise<number> {
  if (process.platform === 'linux') {
    return Number(/^VmRSS:\s*(\d+)/m.exec(await readFile(`/proc/${pid}/status`, 'utf8'))?.[1]) * KIB;
  }
  const [program, ...args] =
    process.platform === 'win32'
      ? ['tasklist', '/nh', '/fo', 'csv', '/fi', `pid eq ${pid}`]
      : ['ps', '-o', 'rss=', '-p', `${pid}`];
  const { stdout } = await promisify(execFile)(program!, args, { windowsHide: true });
  return Number(stdout.split('","').at(-1)!.replace(/\D/g, '')) * KIB;
}
