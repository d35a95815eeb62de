import { isPythonName } from '@monty-sdk/base';
import {
  askInterpreter,
  DEFAULT_LIMITS,
  feedOf,
  type Interpreter,
  type Interrupt,
  LimitExceeded,
  MalformedError,
  prepareScript,
  quietBudget,
  type Reply,
  type Settings,
  type TurnRequest,
} from '@monty-sdk/core/for-engines';

/** What `python/_monty/arrival.py` takes, besides the history. */
export interface Luggage {
  names: string[];
  /** The value of `python/departure.py`, still in wire form. */
  graph: Uint8Array;
}

/** The packed form is a copy of the session, and is written out once more. */
const COPIES_OF_SESSION = 4;
const PACKING_MS = 120_000;
const ENDINGS = new Set(['returned', 'raised', 'limit', 'refused']);

function turnedDown({ kind }: Reply['body']): TurnRequest['action'] {
  if (kind !== 'call' && kind !== 'lookup') return { kind: 'settle', outcomes: new Map() };
  const refusal = { kind: 'raise', type: 'RuntimeError', message: 'the session is moving' } as const;
  return { kind: 'answer', outcome: kind === 'call' ? refusal : { kind: 'missing' }, eager: false };
}

/** Reads a session's variables out of Monty, and leaves the session as it was. No call reaches the host. */
export async function pack(monty: Interpreter, settings: Settings, interrupt: Interrupt): Promise<Luggage> {
  const { DEPARTURE } = await interrupt.race(import('../embedded.js'));
  const room = COPIES_OF_SESSION * Math.max(settings.limits.memoryBytes, DEFAULT_LIMITS.memoryBytes);
  const limits = { ...DEFAULT_LIMITS, cpuMs: PACKING_MS, memoryBytes: room, valueBytes: room, sourceBytes: Infinity };
  const budget = quietBudget(limits);
  const run = async (code: string): Promise<Uint8Array> => {
    const action = feedOf(prepareScript(code, { ...settings, limits, inputs: undefined }), undefined);
    let { body } = await monty.turn({ action, budget, interrupt });
    while (!ENDINGS.has(body.kind)) ({ body } = await monty.turn({ action: turnedDown(body), budget, interrupt }));
    if (body.kind === 'returned') return body.value;
    if (body.kind === 'limit') throw new LimitExceeded(body.limit);
    throw new MalformedError(
      `the session could not be moved (${body.kind === 'raised' ? body.exception.traceback : body.kind})`,
    );
  };
  try {
    const names = ((await askInterpreter(monty, { kind: 'names' }, budget, interrupt)) as string[]).filter(
      isPythonName,
    );
    // With the variables gone, none of them hides a builtin from the code that packs them.
    const words = new Set(DEPARTURE.match(/\w+/g));
    const removals = names.filter((name) => words.has(name)).map((name) => `del ${name}\n`);
    await run(`monty_luggage = [${names.join(', ')}]\n${removals.join('')}`);
    return { names, graph: await run(`${DEPARTURE}\npack(monty_luggage)`) };
  } finally {
    monty.rollBack();
  }
}
