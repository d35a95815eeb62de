import { checkOptions, invalidArgument, messageOf, type OptionRule, RULES } from '@monty-sdk/base';
import type { OsSettings } from '@monty-sdk/core';
import type { FileSystem } from '@monty-sdk/vfs';
import { assertFileSystem, normalizePath } from '@monty-sdk/vfs/internal';
import { isTimeZone } from './clock.ts';

/** The world outside the interpreter. Whatever is left out, a script does not have. */
export interface OsOptions {
  /** The files that a script sees, from `/` down. Default: none. */
  fs?: FileSystem | undefined;
  /** Where to mount an in-memory folder that belongs to the session and is saved with it, such as `/out`. */
  scratch?: string | undefined;
  /** `os.environ`. It is copied, and the host's own is never shown. Default: empty. */
  env?: Readonly<Record<string, string | undefined>> | undefined;
  /** Where relative paths start. Default: `/`. */
  cwd?: string | undefined;
  /** A `Date` freezes the clock, and a function is asked at each reading. Default: the system's clock. */
  clock?: Date | (() => Date | number | Promise<Date | number>) | undefined;
  /** The zone of local time, as an IANA name such as `Europe/Paris`. Default: UTC. */
  timezone?: string | undefined;
  /** What the `random` module starts from. `os.urandom` is never seeded. Default: a new start in each session. */
  randomSeed?: number | bigint | string | undefined;
}

const OS_RULES: Record<keyof OsOptions, OptionRule> = {
  fs: ['a FileSystem', RULES.object[1]],
  scratch: ['an absolute path, such as "/out"', RULES.string[1]],
  env: ['an object of strings', (env) => RULES.object[1](env) && !(Symbol.iterator in (env as object))],
  cwd: ['an absolute path', RULES.string[1]],
  clock: [
    'a Date in the years 1 to 9999, or a function',
    (clock) =>
      typeof clock === 'function' ||
      (clock instanceof Date && clock.getUTCFullYear() >= 1 && clock.getUTCFullYear() <= 9999),
  ],
  timezone: ['an IANA name, such as "Europe/Paris"', isTimeZone],
  randomSeed: [
    'a finite number, a bigint or a string',
    (seed) => Number.isFinite(seed) || typeof seed === 'bigint' || typeof seed === 'string',
  ],
};

/** Which files a handler shows. */
export interface Layout {
  fs: FileSystem | undefined;
  scratch: string | undefined;
  /** Set once a runtime has the handler. */
  servesSessions?: true;
}

/** @throws MontyError `invalid-argument` */
export function readOptions(options: OsOptions): { layout: Layout; env: Map<string, string>; settings: OsSettings } {
  checkOptions(options, OS_RULES, 'OsCallHandler');
  const { fs, scratch, env = {}, cwd = '/', clock, timezone, randomSeed } = options;
  if (fs) asArgument('The option "fs" of OsCallHandler', () => assertFileSystem(fs, 'it'));
  const layout = { fs, scratch: scratch === undefined ? undefined : pathOption('scratch', scratch) };
  if (fs && layout.scratch === '/') throw invalidArgument('A scratch folder at "/" would hide all of "fs".');
  return {
    layout,
    env: readEnv(env),
    settings: Object.freeze({
      cwd: pathOption('cwd', cwd),
      clock: typeof clock === 'function' ? 'host' : clock && new Date(clock),
      timezone,
      randomSeed,
    }),
  };
}

/** Reports what a file system's own check throws as a wrong argument of ours. */
export function asArgument<T>(role: string, check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw invalidArgument(`${role} is not valid: ${messageOf(error)}.`);
  }
}

function pathOption(name: string, path: string): string {
  return asArgument(`The option "${name}" of OsCallHandler`, () => normalizePath(path));
}

function readEnv(given: object): Map<string, string> {
  const env = new Map<string, string>();
  for (const [name, value] of Object.entries(given)) {
    if (typeof value === 'string') env.set(name, value);
    else if (value !== undefined) throw invalidArgument(`env.${name} must be a string, not ${typeof value}.`);
  }
  return env;
}
