import { stripVTControlCharacters } from 'node:util';
import { spawn } from '@lydell/node-pty';
import { expect, onTestFinished } from 'vitest';
import { MAIN } from './command.ts';

export const CTRL_C = '\x03';
export const CTRL_D = '\x04';
export const UP = '\x1b[A';

/** The command on a real pseudo-terminal. */
export function terminal(args: string[], history = '') {
  const env = { ...process.env, MONTY_SDK_HISTORY: history };
  const pty = spawn(process.execPath, [MAIN, ...args], { name: 'xterm', cols: 200, env });
  let raw = '';
  let seen = 0;
  let hasExited = false;
  pty.onData((text) => (raw += text));
  const exited = new Promise<number>((resolve) => {
    pty.onExit(({ exitCode }) => {
      hasExited = true;
      resolve(exitCode);
    });
  });
  onTestFinished(() => {
    if (!hasExited) pty.kill('SIGKILL');
  });
  const screen = () => stripVTControlCharacters(raw).replaceAll('\r', '');

  return {
    exited,
    raw: () => raw,
    type: (keys: string) => pty.write(keys),
    /** Waits for text that comes after what was last waited for. */
    async shows(text: string) {
      await expect.poll(() => screen().slice(seen), { timeout: 60_000, interval: 20 }).toContain(text);
      seen = screen().indexOf(text, seen) + text.length;
    },
  };
}
