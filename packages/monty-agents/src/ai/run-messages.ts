import type { ExecutionHandle } from '@monty-sdk/runtime';

const byRun = new Map<string, object>();

/**
 * Keeps the conversation that led to a run while it lasts, for the AI SDK tools that it calls.
 * @param call All that the AI SDK gave our own tool, such as its `experimental_sandbox`.
 */
export function keepMessages(run: ExecutionHandle, messages: readonly unknown[], call?: object): void {
  const forget = (): void => void byRun.delete(run.id);
  byRun.set(run.id, { ...call, messages });
  run.result.then(forget, forget);
}

export function callOptionsOf(runId: string): object | undefined {
  return byRun.get(runId);
}
