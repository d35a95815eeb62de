import type { JSX } from 'preact';
import type { Workbench } from '../state/workbench.ts';

const MAX_ROWS = 500;

export function Variables({ bench }: { bench: Workbench }): JSX.Element {
  const variables = bench.variables.value;
  if (variables.length === 0) return <p class="empty">Variables appear here, and last from one run to the next.</p>;
  return (
    <div>
      <table>
        <thead>
          <tr>
            <th scope="col">Name</th>
            <th scope="col">Type</th>
            <th scope="col">Value</th>
          </tr>
        </thead>
        <tbody>
          {variables.slice(0, MAX_ROWS).map(({ name, type, preview }) => (
            <tr key={name}>
              <th scope="row">
                <code>{name}</code>
              </th>
              <td>
                <code class="code-function">{type}</code>
              </td>
              <td>
                <code>{preview}</code>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="actions after-table">
        <button aria-disabled={bench.isRunning.value} onClick={() => void bench.clear()}>
          Clear variables
        </button>
        {variables.length > MAX_ROWS && <span class="muted">{variables.length - MAX_ROWS} more are not shown.</span>}
      </div>
    </div>
  );
}
