// Answers come only from elicitation, which the client puts to its user. Nothing in a tool's arguments, which are all
// that the model writes, can answer a request.
import type { ElicitRequestFormParams } from '@modelcontextprotocol/server';
import type { MontyRuntime, PythonToolInput, PythonToolOptions } from '@monty-sdk/runtime';
import { nobodyToAsk, type Outcome, resumeForModel, runForModel, STILL_PAUSED } from '../model-run.ts';
import { questionFor } from './questions.ts';

/** How this client's user can be asked. */
export type Asking =
  /** The 2025 protocols: the server asks while the call stays open. */
  | { elicit(params: ElicitRequestFormParams): Promise<unknown> }
  /** From 2026-07-28: the call ends with its questions, and the client makes it again with the answers. */
  | { state: unknown; responses: Record<string, unknown> | undefined };

export interface Questions {
  forms: Record<string, ElicitRequestFormParams>;
  state: string;
}

/**
 * State that the client sends back when it retries. Forging it gains nothing, since only the session says what runs.
 */
interface Round {
  ids: string[];
  /** How many answers to these requests could not be used. */
  failures: number;
  /** Whether the requests are an earlier call's, so that this call's own code did not run. */
  isEarlier: boolean;
}

const MAX_FAILURES = 3;
const NOT_RUN =
  'The code that you just sent did not run, because an earlier script was still waiting for the user. That script went on:';

/** Starts or resumes a script, and runs it until it ends or has questions to return to the client. */
export async function runToEnd<Data>(
  runtime: MontyRuntime<Data>,
  input: PythonToolInput,
  options: PythonToolOptions & { signal: AbortSignal },
  asking: Asking | undefined,
): Promise<Outcome | Questions> {
  const retry = asking && 'state' in asking ? asking : undefined;
  const returned = readRound(retry?.state);
  const { whenPaused } = runtime;
  let requests = await runtime.pendingApprovals();
  let { failures = 0, isEarlier = false } = returned ?? {};
  let responses = returned && (retry?.responses ?? {});
  let outcome: Outcome;

  if (returned && !returned.ids.some((id) => requests.some((request) => request.id === id))) {
    outcome = await resumeForModel(runtime, Object.fromEntries(returned.ids.map((id) => [id, false])), options);
    if (outcome.problem) return { text: 'Nothing ran: the script that asked this question is no longer waiting.' };
    responses = undefined;
  } else if (returned) outcome = { text: '' };
  else if (requests.length === 0 || whenPaused === 'aside' || (asking && whenPaused === 'discard')) {
    outcome = await runForModel(runtime, input, options);
  } else if (asking) [outcome, isEarlier] = [{ text: '' }, true];
  else return STILL_PAUSED;

  // With no result and no text, nothing has been tried yet.
  while (outcome.result?.status === 'paused' || outcome.problem || !outcome.text) {
    const { result, problem } = outcome;
    if (result?.status === 'paused') [requests, failures] = [result.approvals, 0];
    if (problem && ++failures > MAX_FAILURES) return outcome;
    const questions = requests.map((request) => ({
      id: request.id,
      ...questionFor(request, problem),
    }));
    const forms = questions.flatMap(({ id, params }) =>
      params && failures < MAX_FAILURES ? [[id, params] as const] : [],
    );
    if (retry && forms.some(([id]) => !responses?.[id])) {
      const round: Round = { ids: requests.map(({ id }) => id), failures, isEarlier };
      return { forms: Object.fromEntries(forms), state: JSON.stringify(round) };
    }
    responses ??= {};
    if (asking && 'elicit' in asking) {
      for (const [id, params] of forms) responses[id] = await asking.elicit(params).catch(() => undefined);
    }
    const decisions = questions.map(
      ({ id, decide }, at) => [id, asking ? decide(responses![id]) : nobodyToAsk(requests[at]!)] as const,
    );
    responses = undefined;
    outcome = await resumeForModel(runtime, Object.fromEntries(decisions), options);
    if (outcome.result?.status === 'error' && outcome.result.error.kind === 'cancelled') await runtime.discardPaused();
  }
  return isEarlier ? { text: `${NOT_RUN}\n\n${outcome.text}` } : outcome;
}

function readRound(state: unknown): Round | undefined {
  if (state === undefined) return undefined;
  try {
    const { ids, failures, isEarlier } = JSON.parse(state as string) as Round;
    return { ids: ids.map(String), failures: Number(failures) || 0, isEarlier: isEarlier === true };
  } catch {
    // The state is unreadable, but the call is still a retry, so its code must not run again.
    return { ids: [], failures: 0, isEarlier: false };
  }
}
