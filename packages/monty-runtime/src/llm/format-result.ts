import { checkOptions, invalidArgument, RULES, shorten } from '@monty-sdk/base';
import type { MontyException, MontyResult } from '@monty-sdk/core';
import { RUN_WARNINGS } from '../outputs/run-products.ts';
import type { EarlierRun, RunResult } from '../run-result.ts';
import { callSections, interruptionText, pauseSection, requestsText, type Section } from './calls-text.ts';
import { filesText, outputsText } from './outputs-text.ts';
import { valueText, withoutBytes } from './without-bytes.ts';

export interface FormatOptions {
  /** The most that the text may take. Default: 10,000. */
  maxChars?: number;
  /** Says that no variables are kept, for a runtime that you dispose after one call. Default: false. */
  stateless?: boolean;
}

const SEPARATOR = '\n\n';
/** CPython's warnings, which are about no line either. */
const SESSION_WARNINGS = ['unmoved-variable', 'unsaved-variable', 'lost-variable', 'unchecked'];
const NOTHING_TO_SHOW = 'The code ran, printed nothing and gave no value.';
/** A part with less room than this would hold nothing but the notice that it was cut. */
const LEAST_BODY_CHARS = 45;

const STATES: Record<MontyException['state'], string> = {
  kept: 'Variables were kept, with whatever was set before the error.',
  'rolled-back': 'Variables were rolled back to before this run.',
  lost: 'All variables were lost. Define them again.',
};
const FATES: Record<EarlierRun['fate'], string> = {
  dropped: 'An earlier script that was waiting for approval was dropped, and its variables were rolled back.',
  rejected: 'An earlier script was stopped by a failure of the host, and its variables were rolled back.',
  resumed:
    'An earlier script that was waiting has since been answered, and has ended. Do not run it again. This is how it went.',
};
const ASIDE =
  'An earlier script is still waiting, so this one ran on a copy of the variables from before it, and its changes to variables were dropped. Do not make these calls again, since they are already waiting:\n';

/** Results of runs whose variables are not kept, whatever their `error.state` says. */
export const STATELESS: WeakSet<object> = new WeakSet();

/** The text to send back to a model. It never exceeds `maxChars`, and says what it leaves out. */
export function formatResult(result: RunResult | MontyResult, options: FormatOptions = {}): string {
  checkOptions(options, { maxChars: RULES.wholeNumberFrom(1), stateless: RULES.boolean }, 'formatResult');
  if (!['ok', 'error', 'paused'].includes(result?.status)) {
    throw invalidArgument('formatResult needs the result of a run. Is an `await` or a `.result` missing?');
  }
  const { maxChars = 10_000 } = options;
  const { interrupted, earlier = [] } = result as Partial<RunResult>;
  const own = ownSections(result, options.stateless || STATELESS.has(result));
  const news: Section[] = [...earlier.flatMap(earlierSections), ['', interrupted ? interruptionText(interrupted) : '']];
  const before = news.filter(([, body]) => body);
  if (own.length + before.length === 0) return shorten(NOTHING_TO_SHOW, maxChars);
  const divider: Section[] = before.length > 0 ? [['', own.length > 0 ? 'Now for this run.' : NOTHING_TO_SHOW]] : [];
  const sections = [...before, ...divider, ...own].map(([heading, body]): Section => [heading, withoutBytes(body)]);
  return fit(sections, maxChars) ?? shorten(`[cut] ${withoutBytes(gist(result))}`, maxChars);
}

function ownSections(result: RunResult | MontyResult, isStateless: boolean): Section[] {
  const { outputs = [], files = [], stillWaiting = [] } = result as Partial<RunResult>;
  const warnings = result.warnings.map(({ rule, line, message }) =>
    [...RUN_WARNINGS, ...SESSION_WARNINGS].includes(rule) ? message : `line ${line}: ${message}`,
  );
  const output: Section[] = [
    ['Output:\n', result.stdout.replace(/\n$/, '')],
    ['Error output:\n', result.stderr.replace(/\n$/, '')],
    ['Displayed:\n', outputsText(outputs)],
  ];
  const all: Section[] = [
    ...output,
    ...ending(result, isStateless),
    ['Files changed:\n', filesText(files)],
    ['Warnings:\n', warnings.join('\n')],
    [ASIDE, requestsText(stillWaiting)],
  ];
  return all.filter(([, body]) => body);
}

function ending(result: RunResult | MontyResult, isStateless: boolean): Section[] {
  const calls = callSections(result);
  if (result.status === 'ok') return [['Result:\n', result.value === null ? '' : valueText(result)], ...calls];
  if (result.status === 'paused') return [pauseSection(result.approvals), ...calls];
  const { kind, traceback, hint, state } = result.error;
  const kept = kind === 'syntax' || kind === 'type-check' ? 'None of the code ran. Earlier variables were kept.' : '';
  return [
    ['Error:\n', traceback],
    ['Hint: ', hint ?? ''],
    ...calls,
    ['', isStateless ? 'No variables are kept between runs.' : kept || ('stillWaiting' in result ? '' : STATES[state])],
  ];
}

/** A short summary, for a `maxChars` that is too small to hold the parts. */
function gist(result: RunResult | MontyResult): string {
  if (result.status === 'error') return `${result.error.type}: ${result.error.message}`;
  if (result.status === 'paused') return 'Paused for approval.';
  return result.value === null ? result.stdout : valueText(result);
}

function earlierSections(run: EarlierRun): Section[] {
  const { fate, result } = run;
  // The model did not see this script end, so it is told of the calls even if all went well.
  const hasListed = result && callSections(result).length > 0;
  return [['', FATES[fate]], ...(result ? ownSections(result, false) : []), ...(hasListed ? [] : callSections(run))];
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
