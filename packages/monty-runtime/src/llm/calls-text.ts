// Tells a model which calls ran, so that it does not repeat them. All such text is written here.
import { reprValue } from '@monty-sdk/core/internal';
import type { ApprovalRequest, CallOutcome, CallSummary, Interruption, RunResult } from '../run-result.ts';
import { count } from './text.ts';

/** A heading, and text that is cut in its middle if it must be. */
export type Section = [heading: string, body: string];

type Calls = Partial<Pick<RunResult, 'calls' | 'callsDropped'>>;
type Words = Partial<Record<CallOutcome | 'deferred', string>>;

const LISTED_CALLS = 20;
const REQUEST_CHARS = 200;
const RAN: Words = { ok: 'ok', error: 'failed', aborted: 'may not have finished', deferred: 'started, no answer yet' };
const NOT_RUN: Words = { skipped: 'never started' };
/** A script that lacks an `await` never sees these as exceptions. */
const UNNOTICED: Words = { ...NOT_RUN, denied: 'denied', invalid: 'bad arguments' };
const LOST_TRACK_RULES = new Set(['unused-awaitable', 'uncancelled-call']);

function wordFor({ outcome, deferred }: CallSummary, words: Words): string | undefined {
  return words[outcome === 'waiting' && deferred ? 'deferred' : outcome];
}

export function hasRun(call: CallSummary): boolean {
  return wordFor(call, RAN) !== undefined;
}

/** A script that ran to its end knows what its calls did, unless it left some unawaited or gave up on them. */
export function callSections(result: Calls & Partial<Pick<RunResult, 'status' | 'warnings'>>): Section[] {
  const { status, calls = [], warnings = [], callsDropped = 0 } = result;
  const hasLostTrack =
    warnings.some(({ rule }) => LOST_TRACK_RULES.has(rule)) ||
    calls.some(({ outcome }) => outcome === 'aborted' || outcome === 'skipped');
  if (status === 'ok' && !hasLostTrack) return [];
  return [
    ['Calls that already ran, and were not undone:\n', listText(calls, RAN, callsDropped)],
    ['Calls that did not run:\n', listText(calls, status === 'ok' ? UNNOTICED : NOT_RUN, 0)],
  ];
}

/** What a model must know of a result's calls, for a tool whose text does not come from `formatResult`. It may be empty. */
export function callsText(result: Calls): string {
  return callSections(result)
    .flatMap(([heading, body]) => (body ? [heading + body] : []))
    .join('\n\n');
}

export function requestsText(requests: readonly ApprovalRequest[]): string {
  const line = ({ name, args, via }: ApprovalRequest): string =>
    `- ${name}(${reprValue(args, REQUEST_CHARS)})${via ? `, inside ${via.join(', then ')}` : ''}`;
  return requests.map(line).join('\n');
}

export function pauseSection(requests: readonly ApprovalRequest[]): Section {
  const isForApproval = requests.every(({ kind }) => kind !== 'value');
  const until = isForApproval ? 'a person approves or denies these calls' : 'these calls are answered';
  return [`Paused until ${until}. Do not run the code again:\n`, requestsText(requests)];
}

export function interruptionText({ approved, ...calls }: Interruption): string {
  const notice = 'An earlier run was interrupted, and its changes to variables were lost.';
  return [
    approved.length > 0 ? `${notice} These approved calls may have happened:\n${requestsText(approved)}` : notice,
    callsText(calls),
    'It may have made other calls too, so check before you repeat one.',
  ]
    .filter(Boolean)
    .join('\n');
}

/** The last ones in full, since they tell where to go on from, and the rest as counts. */
function listText(calls: readonly CallSummary[], words: Words, dropped: number): string {
  const listed = calls.filter((call) => wordFor(call, words));
  const earlier = new Map<string, number>();
  for (const { name } of listed.slice(0, -LISTED_CALLS)) earlier.set(name, (earlier.get(name) ?? 0) + 1);
  return [
    ...Array.from(earlier, ([name, times]) => `- ${count(times, 'earlier call')} to ${name}`),
    ...(dropped ? [`- ${count(dropped, 'more call')}, not listed, which may have run`] : []),
    ...listed.slice(-LISTED_CALLS).flatMap((call) => {
      const inner = listText(call.calls ?? [], words, 0);
      return [`- ${call.name}(${call.args}): ${wordFor(call, words)}`, ...(inner ? [inner.replace(/^/gm, '  ')] : [])];
    }),
  ].join('\n');
}
