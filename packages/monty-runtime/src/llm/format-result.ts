import { checkOptions, invalidArgument, RULES, shorten } from '@monty-sdk/base';
import type { MontyException, MontyResult } from '@monty-sdk/core';
import { reprValue } from '@monty-sdk/core/internal';
import type { ApprovalRequest, CallOutcome, Interruption, RunResult } from '../run-result.ts';
import { count } from './text.ts';

export interface FormatOptions {
  /** The most that the text may take. Default: 10,000. */
  maxChars?: number;
}

/** A heading, and text that is cut in its middle if it must be. */
type Section = [heading: string, body: string];

const SEPARATOR = '\n\n';
const LISTED_CALLS = 20;
const REQUEST_CHARS = 200;
/** A part with less room than this would be all notice. */
const LEAST_BODY_CHARS = 45;

const STATES: Record<MontyException['state'], string> = {
  kept: 'Variables were kept, with whatever was set before the error.',
  'rolled-back': 'Variables were rolled back to before this run.',
  lost: 'All variables were lost. Define them again.',
};
const OUTCOMES: Partial<Record<CallOutcome, string>> = { ok: 'ok', error: 'failed', aborted: 'may not have finished' };

/** Results of runs after which no variable stays, whatever `error.state` says of that run's own session. */
export const STATELESS: WeakSet<object> = new WeakSet();

/** The text to send back to a model. It never exceeds `maxChars`, and says what it leaves out. */
export function formatResult(result: RunResult | MontyResult, options: FormatOptions = {}): string {
  checkOptions(options, { maxChars: RULES.wholeNumberFrom(1) }, 'formatResult');
  if (!['ok', 'error', 'paused'].includes(result?.status)) {
    throw invalidArgument('formatResult needs the result of a run. Is an `await` or a `.result` missing?');
  }
  const { maxChars = 10_000 } = options;
  const { interrupted } = result as Partial<RunResult>;
  const warnings = result.warnings.map(({ line, message }) => `line ${line}: ${message}`);
  const output: Section[] = [
    ['Output:\n', result.stdout.replace(/\n$/, '')],
    ['Error output:\n', result.stderr.replace(/\n$/, '')],
  ];
  const all: Section[] = [
    ['', interrupted ? interruptionText(interrupted) : ''],
    ...output,
    ...ending(result),
    ['Warnings:\n', warnings.join('\n')],
  ];
  const sections = all.filter(([, body]) => body);
  if (sections.length === 0) return shorten('The code ran, printed nothing and gave no value.', maxChars);
  return fit(sections, maxChars) ?? shorten(`[cut] ${gist(result)}`, maxChars);
}

function ending(result: RunResult | MontyResult): Section[] {
  if (result.status === 'ok') return [['Result:\n', result.value === null ? '' : result.repr]];
  if (result.status === 'paused') {
    const heading = 'Paused until a person approves or denies these calls. Do not run the code again:\n';
    return [[heading, requestsText(result.approvals)]];
  }
  const { kind, traceback, hint, state } = result.error;
  const kept = kind === 'syntax' || kind === 'type-check' ? 'None of the code ran. Earlier variables were kept.' : '';
  return [
    ['Error:\n', traceback],
    ['Hint: ', hint ?? ''],
    ['Calls that already ran, and were not undone:\n', callsText(result as Partial<RunResult>)],
    ['', STATELESS.has(result) ? 'No variables are kept between runs.' : kept || STATES[state]],
  ];
}

/** For a size too small to hold the parts. */
function gist(result: RunResult | MontyResult): string {
  if (result.status === 'error') return `${result.error.type}: ${result.error.message}`;
  if (result.status === 'paused') return 'Paused for approval.';
  return result.value === null ? result.stdout : result.repr;
}

function requestsText(requests: readonly ApprovalRequest[]): string {
  return requests.map(({ name, args }) => `- ${name}(${reprValue(args, REQUEST_CHARS)})`).join('\n');
}

function interruptionText({ approved }: Interruption): string {
  const notice = 'An earlier run was interrupted, and its changes to variables were lost.';
  return approved.length > 0 ? `${notice} These approved calls may have happened:\n${requestsText(approved)}` : notice;
}

/** The last ones in full, since they tell where to go on from, and the rest as counts. */
function callsText({ calls = [], callsDropped }: Partial<RunResult>): string {
  const ran = calls.filter(({ outcome }) => OUTCOMES[outcome]);
  const earlier = new Map<string, number>();
  for (const { name } of ran.slice(0, -LISTED_CALLS)) earlier.set(name, (earlier.get(name) ?? 0) + 1);
  return [
    ...Array.from(earlier, ([name, times]) => `- ${count(times, 'earlier call')} to ${name}`),
    ...(callsDropped ? [`- ${count(callsDropped, 'more call')}, not listed, which may have run`] : []),
    ...ran.slice(-LISTED_CALLS).map(({ name, args, outcome }) => `- ${name}(${args}): ${OUTCOMES[outcome]}`),
  ].join('\n');
}

/** Short parts stay whole, and the long ones share the rest equally. Gives nothing if that leaves them too little. */
function fit(sections: readonly Section[], maxChars: number): string | undefined {
  let room = sections.reduce(
    (left, [heading]) => left - heading.length - SEPARATOR.length,
    maxChars + SEPARATOR.length,
  );
  const lengths = sections.map(([, body]) => body.length).sort((a, b) => a - b);
  let share = Infinity;
  for (const [at, length] of lengths.entries()) {
    const even = Math.floor(room / (lengths.length - at));
    if (length > even) {
      share = even;
      break;
    }
    room -= length;
  }
  if (share < LEAST_BODY_CHARS) return undefined;
  return sections.map(([heading, body]) => heading + cutMiddle(body, share)).join(SEPARATOR);
}

export function cutMiddle(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  const notice = (chars: number): string => `\n[… ${chars} characters cut …]\n`;
  const half = Math.floor((maxChars - notice(text.length).length) / 2);
  const start = text.slice(0, half).replace(/[\ud800-\udbff]$/, '');
  const end = text.slice(text.length - half).replace(/^[\udc00-\udfff]/, '');
  return start + notice(text.length - start.length - end.length) + end;
}
