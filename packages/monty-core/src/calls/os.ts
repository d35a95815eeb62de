import { after, isThenable, PythonError } from '@monty-sdk/base';
import { LimitExceeded, type Limits } from '../limits.ts';
import { HostNode, NODE } from '../values/arena.ts';
import { quote } from '../values/repr.ts';
import { py, withShape } from '../values/shapes.ts';
import { PyPath } from '../values/types.ts';
import { type Callee, Deferred, Encoded, type ExternalCall } from './calls.ts';
import { OpenCall } from './open-call.ts';

/** A file, environment, clock or sleep operation, named as in Python: `open`, `Path.read_text`, `os.getenv`. */
export interface OsCall extends ExternalCall {
  /** The run's `valueBytes`, so that a handler can refuse a larger file before reading it. */
  readonly maxBytes: number;
}

/** Settings that the interpreter applies by itself, without a call to the host. */
export interface OsSettings {
  /** Where relative paths start. Default: `/`. */
  cwd?: string;
  /** A frozen instant, or `'host'` to have each reading of the clock be an OS call. Default: the system's clock. */
  clock?: Date | 'host';
  /** An IANA name. Default: UTC. */
  timezone?: string;
  /** The seed of `random`. */
  randomSeed?: number | bigint | string;
}

/** Serves a script's OS calls. `OsCallHandler` is the ready-made one. */
export interface OsHandler {
  readonly settings?: OsSettings;
  /** Gives the answer or a promise of it, and throws a `PythonError` to refuse. */
  handle(call: OsCall): unknown;
}

const RANDOM_CHUNK = 65_536;
const STAT_FIELDS = ['mode', 'ino', 'dev', 'nlink', 'uid', 'gid', 'size', 'atime', 'mtime', 'ctime'].map(
  (f) => `st_${f}`,
);

export function isSleep(name: string): boolean {
  return name === 'time.sleep' || name === 'asyncio.sleep';
}

function sleep(seconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => signal.addEventListener('abort', after(seconds * 1000, resolve)));
}

function randomBytes(size: number, maxBytes: number): Uint8Array {
  if (size > maxBytes) throw new LimitExceeded('valueBytes');
  const bytes = new Uint8Array(size);
  for (let at = 0; at < size; at += RANDOM_CHUNK) crypto.getRandomValues(bytes.subarray(at, at + RANDOM_CHUNK));
  return bytes;
}

/**
 * The handler for runs with no `os`. It has no files and no environment, but scripts can sleep and get random bytes.
 */
export const BARE_OS: OsHandler = {
  handle(call) {
    const [first, second] = call.args;
    if (isSleep(call.name)) return first === 0 ? null : sleep(Number(first), call.signal);
    if (call.name === 'os.urandom') return randomBytes(Number(first), call.maxBytes);
    // The default goes back as it came, so `1.0` stays a float.
    if (call.name === 'os.getenv') return call instanceof OpenCall ? call.exact().args[1] : second;
    if (call.name === 'os.environ') return {};
    if (call.name === 'Path.resolve' || call.name === 'Path.absolute') return first;
    if (['Path.exists', 'Path.is_file', 'Path.is_dir', 'Path.is_symlink'].includes(call.name)) return false;
    const subject = first instanceof PyPath ? first.path : call.name;
    throw new PythonError('PermissionError', `[Errno 13] Permission denied: ${quote(subject)}`);
  },
};

/**
 * An answer to `open` that tells the script to read the file in pieces, by `Path.read_bytes` with a start and an end.
 */
export class InPieces {
  readonly size: number;

  constructor(size: number) {
    this.size = size;
  }
}

/** Converts a handler's answer to `stat` or `open` into the type that the interpreter expects. */
export function osAnswer({ name, args: [path, mode] }: Pick<ExternalCall, 'name' | 'args'>, answer: unknown): unknown {
  if (answer instanceof Deferred || answer instanceof Encoded) return answer;
  if (answer instanceof InPieces) return answer.size;
  if (name === 'open' && path instanceof PyPath) return new HostNode(NODE.fileHandle, path.path, mode as string);
  if (name !== 'Path.stat') return answer;
  const { kind, size, mtime } = answer as { kind: string; size: number; mtime: Date | number };
  const seconds = py.float(Number(mtime) / 1000);
  const [fileMode, links] = kind === 'directory' ? [0o40_755, 2] : [0o100_644, 1];
  const fields = [fileMode, 0, 0, links, 0, 0, size, seconds, seconds, seconds];
  return withShape(fields, { typeName: 'os.stat_result', fields: STAT_FIELDS });
}

export function osCallee(handler: OsHandler, limits: Limits): Callee {
  return {
    awaitable: false,
    call(call) {
      const answer = handler.handle(Object.assign(call, { maxBytes: limits.valueBytes }));
      return isThenable(answer) ? answer.then((value) => osAnswer(call, value)) : osAnswer(call, answer);
    },
  };
}
