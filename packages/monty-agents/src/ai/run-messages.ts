import type { ExecutionHandle } from '@monty-sdk/runtime';

const byRun = new Map<string, readonly unknown[]>();

/** Keeps the conversation that led to a run while it lasts, for the AI SDK tools that it calls. */
export function keepMessages(run: ExecutionHandle, messages: readonly unknown[]): void {
  const forget = (): void => void byRun.delete(run.id);
  byRun.set(run.id, messages);
  run.result.then(forget, forget);
}

export function messagesOf(runId: string): readonly unknown[] {
  return byRun.get(runId) ?? [];
}
