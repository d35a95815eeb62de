import type { MontyException, RunResult } from 'monty-sdk';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { engine } from '../state/engine.ts';
import type { Piece, Printed, Shown } from '../state/run-log.ts';
import type { Workbench } from '../state/workbench.ts';
import { formatMs } from '../ui/format.ts';
import { Approvals } from './approvals.tsx';
import { ChangedFiles, Displayed } from './displayed.tsx';
import { Notices } from './notices.tsx';

const FAILURES: Record<MontyException['kind'], string> = {
  syntax: 'Syntax error',
  'type-check': 'Refused by the type check',
  runtime: 'Raised an exception',
  limit: 'Stopped at a limit',
  cancelled: 'Stopped',
  crash: 'The engine crashed',
};

/** A reader who has scrolled further up than this is left there. */
const FOLLOW_PX = 40;

export function Output({ bench }: { bench: Workbench }): JSX.Element {
  const { View } = bench.example;
  const { pieces, isCut } = bench.log.output.value;
  const [isRunning, result] = [bench.isRunning.value, bench.result.value];
  const failure = bench.failure.value ?? (engine.value.phase === 'failed' ? engine.value.message : undefined);
  const isPaused = !isRunning && bench.approvals.value.length > 0;
  const [tone, status] = statusOf(bench);

  const body = useRef<HTMLDivElement>(null);
  const box = body.current;
  const isAtEnd = !box || box.scrollHeight - box.scrollTop - box.clientHeight < FOLLOW_PX;
  useLayoutEffect(() => {
    if (isAtEnd) body.current!.scrollTop = body.current!.scrollHeight;
  });

  // On a phone the output is below the editor, out of sight.
  useLayoutEffect(() => {
    if (isRunning || isPaused) body.current!.parentElement!.scrollIntoView({ block: 'nearest' });
  }, [isRunning, isPaused]);

  return (
    <section class="panel" aria-labelledby="output-title">
      <div class="bar">
        <h2 id="output-title">Output</h2>
        <span class={`status run-status ${tone}`} role="status" aria-label="Run status">
          {status}
        </span>
      </div>
      <div class="body output" ref={body} tabIndex={0}>
        {!isRunning && !isPaused && !result && !failure && pieces.length === 0 && (
          <p class="empty">Press Run. The Python executes in this tab, in a sandbox.</p>
        )}
        {isCut && <p class="muted">Earlier output is not shown.</p>}
        {grouped(pieces).map((group, at) =>
          Array.isArray(group) ? (
            <pre key={at} data-testid="printed">
              {group.map(({ stream, text }, part) => (
                <span key={part} class={stream}>
                  {text}
                </span>
              ))}
            </pre>
          ) : (
            <Displayed key={at} output={group} />
          ),
        )}
        {View && <View runtime={bench.runtime} isRunning={isRunning} />}
        {result && <Outcome result={result} />}
        <Notices bench={bench} />
        {isPaused && <Approvals bench={bench} />}
        {failure && (
          <p class="notice bad" role="alert">
            {failure}
          </p>
        )}
      </div>
    </section>
  );
}

/** Printed text that no output comes between is one block. */
function grouped(pieces: readonly Piece[]): (Printed[] | Shown)[] {
  const groups: (Printed[] | Shown)[] = [];
  for (const piece of pieces) {
    const last = groups.at(-1);
    if ('output' in piece) groups.push(piece.output);
    else if (Array.isArray(last)) last.push(piece);
    else groups.push([piece]);
  }
  return groups;
}

function statusOf({
  isRunning,
  approvals,
  result: { value: result },
  failure,
  doubtful,
}: Workbench): [tone: string, text: string] {
  if (isRunning.value) return ['busy', 'Running'];
  if (approvals.value.length > 0) return ['warn', 'Paused for approval'];
  if (result?.status === 'ok') return ['good', `Done in ${formatMs(result.usage.wallMs)}`];
  if (result?.status === 'error')
    return [result.error.kind === 'cancelled' ? 'warn' : 'bad', FAILURES[result.error.kind]];
  if (failure.value) return ['bad', 'Could not run'];
  return doubtful.value ? ['warn', 'Interrupted'] : ['', 'Idle'];
}

function Outcome({ result }: { result: RunResult }): JSX.Element {
  return (
    <>
      {result.files.length > 0 && <ChangedFiles changes={result.files} />}
      {result.warnings.map(({ line, message }, at) => (
        <p key={at} class="notice warn">
          Line {line}: {message}
        </p>
      ))}
      {result.status === 'ok' &&
        result.value !== null &&
        !(result.value instanceof Uint8Array && result.outputs.at(-1)?.type === 'image') && (
          <pre class="value" data-testid="value">
            {result.repr}
          </pre>
        )}
      {result.status === 'error' && <Exception error={result.error} />}
    </>
  );
}

function Exception({ error: { kind, traceback, hint, state } }: { error: MontyException }): JSX.Element {
  return (
    <div class={`notice ${kind === 'cancelled' ? 'warn' : 'bad'}`}>
      {kind !== 'cancelled' && <pre>{traceback}</pre>}
      {hint && <p>{hint}</p>}
      {kind === 'type-check' && <p>Nothing ran, so no tool was called.</p>}
      {state === 'rolled-back' && (
        <p>
          <strong>Rolled back.</strong> The variables are as they were before this run.
        </p>
      )}
    </div>
  );
}
