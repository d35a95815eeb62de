// The host's end of `engine/session/src/protocol.rs`, which explains each field and fixes their order.
import { MalformedError, Reader } from './reader.ts';

/** One step of a traceback. Lines and columns count from 1, in the user's own source. */
export interface MontyStackFrame {
  filename: string;
  /** `<module>` at the top level. */
  functionName: string;
  sourceLine: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export interface Raised {
  type: string;
  message: string;
  traceback: string;
  hint: string | undefined;
  isSyntax: boolean;
  frames: MontyStackFrame[];
}

export interface CallEvent {
  kind: 'call';
  id: number;
  name: string;
  arguments: Uint8Array;
  isOs: boolean;
  awaited: boolean;
  eager: boolean;
}

const ENGINE_LIMITS = ['cpuMs', 'memoryBytes', 'valueBytes'] as const;

export type Body =
  | CallEvent
  | { kind: 'lookup'; name: string }
  | { kind: 'blocked' }
  | { kind: 'yielded' }
  | { kind: 'returned'; value: Uint8Array; text: string | undefined; checkpoint: Uint8Array }
  | { kind: 'raised'; exception: Raised; checkpoint: Uint8Array }
  | { kind: 'limit'; limit: (typeof ENGINE_LIMITS)[number]; exception: Raised | undefined }
  | { kind: 'checkpoint'; checkpoint: Uint8Array }
  | { kind: 'value'; value: Uint8Array }
  | { kind: 'refused'; message: string };

export interface Print {
  kind: 'print';
  stream: 'stdout' | 'stderr';
  skippedBytes: number;
  text: string;
}

export interface Reply {
  kind: 'reply';
  cpuMs: number;
  peakBytes: number;
  heapBytes: number;
  body: Body;
}

export interface Grown {
  kind: 'grown';
  bytes: number;
}

export function decodeEvent(bytes: Uint8Array): Print | Grown | Reply {
  const reader = new Reader(bytes);
  const event = readEvent(reader);
  if (reader.position !== bytes.length) throw new MalformedError('bytes follow its end');
  return event;
}

function readEvent(reader: Reader): Print | Grown | Reply {
  const tag = reader.byte();
  if (tag === 0) {
    const stream = reader.flag() ? 'stderr' : 'stdout';
    return { kind: 'print', stream, skippedBytes: reader.uint(), text: reader.text() };
  }
  if (tag === 2) return { kind: 'grown', bytes: reader.uint() };
  if (tag !== 1) throw new MalformedError('it is of no known kind');
  const cpuMs = reader.float();
  if (!(cpuMs >= 0 && cpuMs < Infinity)) throw new MalformedError('its time is no duration');
  return { kind: 'reply', cpuMs, peakBytes: reader.uint(), heapBytes: reader.uint(), body: readBody(reader) };
}

function readBody(reader: Reader): Body {
  switch (reader.byte()) {
    case 0:
      return {
        kind: 'call',
        id: reader.uint(),
        name: reader.text(),
        arguments: reader.blob(),
        isOs: reader.flag(),
        awaited: reader.flag(),
        eager: reader.flag(),
      };
    case 1:
      return { kind: 'lookup', name: reader.text() };
    case 2:
      return { kind: 'blocked' };
    case 3:
      return { kind: 'returned', value: reader.blob(), text: reader.optional(readText), checkpoint: reader.blob() };
    case 4:
      return { kind: 'raised', exception: readException(reader), checkpoint: reader.blob() };
    case 5: {
      const limit = ENGINE_LIMITS[reader.byte()];
      if (!limit) throw new MalformedError('it names no known limit');
      return { kind: 'limit', limit, exception: reader.optional(readException) };
    }
    case 6:
      return { kind: 'checkpoint', checkpoint: reader.blob() };
    case 7:
      return { kind: 'value', value: reader.blob() };
    case 8:
      return { kind: 'refused', message: reader.text() };
    case 9:
      return { kind: 'yielded' };
    default:
      throw new MalformedError('it is of no known kind');
  }
}

const MAX_FRAMES = 10_000;

function readText(reader: Reader): string {
  return reader.text();
}

function readException(reader: Reader): Raised {
  const exception: Raised = {
    type: reader.text(),
    message: reader.text(),
    traceback: reader.text(),
    hint: reader.optional(readText),
    isSyntax: reader.flag(),
    frames: [],
  };
  const count = reader.uint();
  if (count > MAX_FRAMES) throw new MalformedError('its traceback is too long');
  while (exception.frames.length < count) {
    exception.frames.push({
      filename: reader.text(),
      functionName: reader.optional(readText) ?? '<module>',
      sourceLine: reader.optional(readText) ?? '',
      line: reader.uint(),
      column: reader.uint(),
      endLine: reader.uint(),
      endColumn: reader.uint(),
    });
  }
  return exception;
}
