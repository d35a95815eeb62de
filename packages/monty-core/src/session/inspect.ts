import { checkPythonName } from '@monty-sdk/base';
import type { CallHost } from '../calls/calls.ts';
import type { Interrupt } from '../interrupt.ts';
import { DEFAULT_LIMITS, LimitExceeded, quietBudget } from '../limits.ts';
import { prepareScript, type Script } from '../run/script.ts';
import type { Settings } from '../run/settings.ts';
import { Overran, WorkerLost } from '../stops.ts';
import type { MontyValue } from '../values/types.ts';
import { MalformedError } from '../wire/reader.ts';
import type { Query } from '../wire/requests.ts';
import { askInterpreter } from './ask.ts';
import type { Session } from './session.ts';
import type { SessionState } from './state.ts';

/** One global of a session. */
export interface VariableInfo {
  name: string;
  /** Such as `list`. */
  type: string;
  /** The start of its `repr`. */
  preview: string;
}

export type Continuation = 'complete' | 'open-bracket' | 'open-block';

/** A `__repr__` gets this long before previews are made without running any of the user's code. */
const PREVIEW_CPU_MS = 1000;

async function askList(
  state: SessionState,
  query: Query,
  settings: Settings,
  interrupt: Interrupt,
): Promise<MontyValue[]> {
  const answer = await askInterpreter(state.interpreter, query, quietBudget(settings.limits), interrupt);
  if (!Array.isArray(answer)) throw new MalformedError('it is no list');
  return answer;
}

export async function liveNames(state: SessionState, settings: Settings, interrupt: Interrupt): Promise<Set<string>> {
  return new Set((await askList(state, { kind: 'names' }, roomy(settings), interrupt)) as string[]);
}

export async function readVariable(
  state: SessionState,
  name: string,
  settings: Settings,
  host: CallHost | undefined,
  interrupt: Interrupt,
): Promise<MontyValue | undefined> {
  checkPythonName(name, 'a variable');
  await state.prepare(settings, host, interrupt);
  return (await askList(state, { kind: 'variable', name }, settings, interrupt))[0];
}

export async function listVariables(
  state: SessionState,
  settings: Settings,
  host: CallHost | undefined,
  interrupt: Interrupt,
): Promise<VariableInfo[]> {
  await state.prepare(settings, host, interrupt);
  const brief = roomy(settings, PREVIEW_CPU_MS);
  const rows = await askList(state, { kind: 'variables', runRepr: true }, brief, interrupt).catch((stop: unknown) => {
    if (!(stop instanceof LimitExceeded || stop instanceof Overran || stop instanceof WorkerLost)) throw stop;
    return askList(state, { kind: 'variables', runRepr: false }, roomy(settings), interrupt);
  });
  return rows.map((row) => {
    if (!Array.isArray(row) || row.length !== 3) throw new MalformedError('a variable is not described');
    const [name, type, preview] = row as [string, string, string];
    return { name, type, preview };
  });
}

export async function detectContinuation(
  session: Session,
  { source, settings, excess }: Script,
): Promise<Continuation> {
  const scratch = session.sibling();
  try {
    return await scratch.use(async ({ interpreter }, interrupt) => {
      if (excess) throw excess;
      const action = { kind: 'detect-continuation', source } as const;
      return (await askInterpreter(interpreter, action, quietBudget(DEFAULT_LIMITS), interrupt)) as Continuation;
    }, settings);
  } finally {
    await scratch.dispose();
  }
}

/** The script that sets one variable. */
export function assignment(name: string, value: unknown, settings: Settings): Script {
  checkPythonName(name, 'a variable');
  return prepareScript('', { ...settings, inputs: { [name]: value }, signals: [], typeCheck: false });
}

/** Uses the default limits for our own queries, since the user may have set low ones for the script. */
function roomy(settings: Settings, cpuMs: number = DEFAULT_LIMITS.cpuMs): Settings {
  return { ...settings, limits: { ...DEFAULT_LIMITS, cpuMs } };
}
