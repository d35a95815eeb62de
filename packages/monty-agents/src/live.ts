import type { BridgeEvent, ExecutionHandle } from '@monty-sdk/runtime';
import { logCallbackFailure } from '@monty-sdk/runtime/adapter';

/** A script can print or call thousands of times a second, and nobody reads that fast. */
const BATCH_MS = 100;

/** What a person may want to see of a run while it goes on. */
export type LiveEvent = Extract<BridgeEvent, { type: 'print' | 'call-start' | 'call-progress' | 'call-end' }>;

function isLive(event: BridgeEvent): event is LiveEvent {
  return ['print', 'call-start', 'call-progress', 'call-end'].includes(event.type);
}

/**
 * Sends a run's events in batches, joining neighbouring prints. The first batch goes at once. Resolves when the run has
 * ended and all have been sent. If `send` fails, it is not called again, and the run goes on.
 */
export async function watchRun(run: ExecutionHandle, send: (events: LiveEvent[]) => unknown): Promise<void> {
  const waiting: LiveEvent[] = [];
  let sending: Promise<void> | undefined;
  let hasFailed = false;
  const ended = run.result.catch(() => {});

  async function drain(): Promise<void> {
    while (waiting.length > 0) {
      await send(waiting.splice(0));
      let timer: ReturnType<typeof setTimeout> | undefined;
      await Promise.race([ended, new Promise((resolve) => (timer = setTimeout(resolve, BATCH_MS)))]);
      clearTimeout(timer);
    }
    sending = undefined;
  }

  for await (const event of run.events) {
    if (hasFailed) return;
    if (!isLive(event)) continue;
    const last = waiting.at(-1);
    if (event.type === 'print' && last?.type === 'print' && last.stream === event.stream) {
      waiting[waiting.length - 1] = { ...last, text: last.text + event.text };
    } else waiting.push(event);
    sending ??= drain().catch((error: unknown) => {
      hasFailed = true;
      logCallbackFailure(error);
    });
  }
  await sending;
}
