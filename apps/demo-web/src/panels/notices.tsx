import type { JSX } from 'preact';
import type { Workbench } from '../state/workbench.ts';

/** What the user must know of runs that did not end in the usual way. */
export function Notices({ bench }: { bench: Workbench }): JSX.Element {
  const [doubtful, dropped] = [bench.doubtful.value, bench.dropped.value];
  return (
    <>
      {doubtful && (
        <div class="notice warn" role="alert">
          <p>The page closed during an earlier run, so its variables were rolled back.</p>
          <Calls heading="These calls may have happened. Check before you make them again:" calls={doubtful} />
          <div class="actions">
            <button onClick={() => bench.setDoubtful(undefined)}>Dismiss</button>
          </div>
        </div>
      )}
      {dropped && (
        <div class="notice warn" role="alert">
          <p>The paused run was dropped.</p>
          <Calls heading="These calls were waiting for approval, and did not run:" calls={dropped.waiting} />
          <Calls heading="These calls had run already, and were not undone:" calls={dropped.done} />
        </div>
      )}
    </>
  );
}

function Calls({ heading, calls }: { heading: string; calls: readonly string[] }): JSX.Element | null {
  if (calls.length === 0) return null;
  return (
    <div>
      <p>{heading}</p>
      <pre>{calls.join('\n')}</pre>
    </div>
  );
}
