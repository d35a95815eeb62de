// The host's end of `engine/session/src/protocol.rs`, which explains each field and fixes their order.
import { Writer } from './writer.ts';

export const ENGINE_VERSION = '1.4.0';
export const SESSION_GREETING: string = `monty-sdk session 2, engine ${ENGINE_VERSION}`;
export const NOTHING: Uint8Array = new Uint8Array();

export type Load = 'keep' | 'fresh' | Uint8Array;

export interface Budget {
  cpuMs: number;
  memoryBytes: number;
  valueBytes: number;
  streamBytes: number;
  tailBytes: number;
  recursionDepth: number;
  inlineCheckpointBytes: number;
}

/** How a call ended. Stored snapshots hold these, so the shape is fixed. */
export type Settled = { kind: 'value'; value: Uint8Array } | { kind: 'raise'; type: string; message: string };
export type Outcome = Settled | { kind: 'missing' } | { kind: 'future' };

export interface Feed {
  kind: 'feed';
  source: string;
  scriptName: string;
  inputs: Uint8Array;
  clock: 'system' | 'host' | number;
  timezone: string | undefined;
  randomSeed: Uint8Array;
  cwd: string;
  compat: boolean;
  /** Host functions that hide a builtin. The engine would not ask for these names. */
  hiding: readonly string[];
}

export type Query = { kind: 'names' } | { kind: 'variable'; name: string } | { kind: 'variables'; runRepr: boolean };

export type Action =
  | Feed
  | { kind: 'answer'; outcome: Outcome; eager: boolean }
  | { kind: 'settle'; outcomes: ReadonlyMap<number, Settled> }
  | { kind: 'abort'; message: string }
  | { kind: 'dump' }
  | Query
  | { kind: 'detect-continuation'; source: string }
  | { kind: 'probe' }
  | { kind: 'commit' };

const writer = new Writer();

/** The bytes are valid until the next call. */
export function encodeRequest(load: Load, budget: Budget, action: Action): Uint8Array {
  writer.reset();
  if (typeof load === 'string') writer.byte(load === 'keep' ? 0 : 1);
  else writer.byte(2).blob(load);
  writer.float(budget.cpuMs).float(budget.memoryBytes).float(budget.valueBytes);
  writer.float(budget.streamBytes).float(budget.tailBytes);
  writer.uint(budget.recursionDepth).uint(budget.inlineCheckpointBytes);
  writeAction(action);
  return writer.borrow();
}

function writeAction(action: Action): unknown {
  switch (action.kind) {
    case 'feed':
      return writeFeed(action);
    case 'answer':
      writer.byte(action.eager ? 2 : 1);
      return writeOutcome(action.outcome);
    case 'settle':
      writer.byte(3).uint(action.outcomes.size);
      return action.outcomes.forEach((outcome, id) => {
        writer.uint(id);
        writeOutcome(outcome);
      });
    case 'abort':
      return writer.byte(4).text(action.message);
    case 'dump':
      return writer.byte(5);
    case 'names':
      return writer.byte(6).byte(0);
    case 'variable':
      return writer.byte(6).byte(1).text(action.name);
    case 'variables':
      return writer.byte(6).byte(2).flag(action.runRepr);
    case 'detect-continuation':
      return writer.byte(7).text(action.source);
    case 'probe':
      return writer.byte(8);
    case 'commit':
      return writer.byte(9);
  }
}

function writeFeed(feed: Feed): void {
  writer.byte(0).text(feed.source).text(feed.scriptName).blob(feed.inputs);
  if (typeof feed.clock === 'number') writer.byte(2).float(feed.clock);
  else writer.flag(feed.clock === 'host');
  writer.flag(feed.timezone !== undefined);
  if (feed.timezone !== undefined) writer.text(feed.timezone);
  writer.blob(feed.randomSeed).text(feed.cwd).flag(feed.compat).text(feed.hiding.join(' '));
}

function writeOutcome(outcome: Outcome): void {
  if (outcome.kind === 'value') writer.byte(0).blob(outcome.value);
  else if (outcome.kind === 'raise') writer.byte(1).text(outcome.type).text(outcome.message);
  else writer.byte(outcome.kind === 'missing' ? 2 : 3);
}

const LIBRARY_MARK = 0xff;

/** What gives a new worker the Python that ships with the interpreter. */
export function encodeLibrary(packed: string): Uint8Array {
  const request = new TextEncoder().encode(` ${packed}`);
  request[0] = LIBRARY_MARK;
  return request;
}
