import type { JsonValue } from '@monty-sdk/core';
import type { CallOutcome, ExecutionHandle } from '@monty-sdk/runtime';
import { type LiveEvent, watchRun } from '../live.ts';

type LiveCall = {
  id: string;
  name: string;
  args: { [parameter: string]: JsonValue };
  /** Undefined while the call is running. */
  outcome?: CallOutcome;
  /** The latest text that its handler gave to `context.progress`. */
  progress?: string;
};

/** What a script has done so far, for a person to watch: its latest 100 calls, and the end of what it has printed. */
export type Activity = { calls: LiveCall[]; printed: string };

/** Kept small, because each update resends the whole activity and replaces the update before it. */
const KEPT_CALLS = 100;
const KEPT_CHARS = 10_000;

/** Calls `report` each time that a run's activity changes, and resolves with the final activity. */
export async function watchActivity(run: ExecutionHandle, report: (activity: Activity) => unknown): Promise<Activity> {
  const calls = new Map<string, LiveCall>();
  let printed = '';
  const now = (): Activity => ({ calls: [...calls.values()], printed });

  function note(event: LiveEvent): void {
    if (event.type === 'print') {
      printed = (printed + event.text).slice(-KEPT_CHARS).replace(/^[\udc00-\udfff]/, '');
      return;
    }
    const { callId: id, name } = event;
    const call = calls.get(id);
    if (event.type === 'call-start') calls.set(id, { id, name, args: event.namedArgs });
    else if (call && event.type === 'call-progress') calls.set(id, { ...call, progress: event.text });
    else if (call && event.type === 'call-end') calls.set(id, { ...call, outcome: event.outcome });
    if (calls.size > KEPT_CALLS) calls.delete(calls.keys().next().value!);
  }

  await watchRun(run, (events) => {
    events.forEach(note);
    return report(now());
  });
  return now();
}

/**
 * Yields the updates that `work` reports, and then its result. A slow reader misses updates, and does not slow the
 * work.
 */
export async function* updatesThenResult<T>(work: (report: (update: T) => void) => Promise<T>): AsyncGenerator<T> {
  let latest: T | undefined;
  let wake: (() => void) | undefined;
  let hasEnded = false;
  const result = work((update) => {
    latest = update;
    wake?.();
  });
  const end = (): void => {
    hasEnded = true;
    wake?.();
  };
  result.then(end, end);
  while (latest !== undefined || !hasEnded) {
    const update = latest;
    latest = undefined;
    if (update === undefined) await new Promise<void>((resolve) => (wake = resolve));
    else yield update;
  }
  yield await result;
}
