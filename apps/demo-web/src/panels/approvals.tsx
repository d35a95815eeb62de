import type { ApprovalDecision } from 'monty-sdk';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Workbench } from '../state/workbench.ts';
import { formatRequest } from '../ui/format.ts';

export function Approvals({ bench }: { bench: Workbench }): JSX.Element {
  const [decisions, setDecisions] = useState<Record<string, ApprovalDecision>>({});
  const requests = bench.approvals.value;
  const isRestored = bench.result.value === undefined;

  /** Calls that wait together are resumed together. */
  function decide(id: string, decision: ApprovalDecision): void {
    const all = { ...decisions, [id]: decision };
    if (requests.every((request) => request.id in all)) void bench.resume(all);
    else setDecisions(all);
  }

  return (
    <div class="notice warn" role="group" aria-label="Approval">
      <h3>{isRestored ? 'Still waiting for you' : 'This call needs your approval'}</h3>
      {requests
        .filter(({ id }) => !(id in decisions))
        .map((request) => (
          <div key={request.id} class="actions approval">
            <code>{formatRequest(request)}</code>
            {bench.doubtful.value?.includes(formatRequest(request)) && (
              <strong>You approved this before, and it may have happened.</strong>
            )}
            <div class="actions">
              <button onClick={() => decide(request.id, { deny: 'a person said no' })}>Deny</button>
              <button class="primary" onClick={() => decide(request.id, true)}>
                Approve
              </button>
            </div>
          </div>
        ))}
      {isRestored ? (
        <p class="muted">The script came back from IndexedDB, paused at this call. No earlier call will run again.</p>
      ) : (
        <div class="actions approval">
          <p class="muted">The paused script is stored. It can outlast this page.</p>
          <button onClick={() => location.reload()}>Reload the page</button>
        </div>
      )}
    </div>
  );
}
