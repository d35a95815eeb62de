import type { JSX } from 'preact';
import type { Call, RunLog } from '../state/run-log.ts';
import { counted, formatMs } from '../ui/format.ts';

const COLOURS = 3;

export function Timeline({ log }: { log: RunLog }): JSX.Element {
  const { calls, mostAtOnce, now } = log.timeline.value;
  const count = log.callCount.value;
  const [first] = calls;
  if (!first) return <p class="empty">Each call from Python to a tool appears here, as it happens.</p>;

  const endOf = (call: Call): number => call.endedAt ?? now;
  const span = Math.max(1, ...calls.map((call) => endOf(call) - first.startedAt));
  const inTurn = calls.reduce((sum, call) => sum + endOf(call) - call.startedAt, 0);
  const names = [...new Set(calls.map(({ name }) => name))];
  const share = (ms: number): string => `${(100 * ms) / span}%`;

  return (
    <div class="timeline">
      <p>
        <strong>{counted(count, 'call')}</strong>
        {mostAtOnce > 1 ? `, up to ${mostAtOnce} at once. ` : ', one at a time. '}
        {count > calls.length && `These are the last ${calls.length}.`}
        {count === calls.length &&
          inTurn > span &&
          `They took ${formatMs(span)}, against ${formatMs(inTurn)} one by one.`}
      </p>
      <ol aria-label="Tool calls">
        {calls.map((call) => (
          <li key={call.id}>
            <code title={`${call.name}(${call.args})`}>
              <span class="code-function">{call.name}</span>
              <span class="muted">({call.args})</span>
            </code>
            <div
              class="track"
              role="img"
              aria-label={`${call.state}, began at ${formatMs(call.startedAt - first.startedAt)}`}
            >
              <div
                class={`${call.state} tool-${names.indexOf(call.name) % COLOURS}`}
                style={{
                  marginLeft: `min(${share(call.startedAt - first.startedAt)}, 100% - 3px)`,
                  width: share(endOf(call) - call.startedAt),
                }}
              />
            </div>
            <span class="duration">
              {call.state === 'running' || call.state === 'ok' ? formatMs(endOf(call) - call.startedAt) : call.state}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
