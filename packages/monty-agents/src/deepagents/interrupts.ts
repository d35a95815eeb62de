// LangGraph resumes an interrupt by running its node again from the top, which would repeat the script. So the tool
// itself does not interrupt. It saves the paused script in the state and returns. A later node interrupts, and then
// sends the same call back to the tool.
import { toJson } from '@monty-sdk/core';
import type { ApprovalDecision, ApprovalRequest } from '@monty-sdk/runtime';
import { messageOf } from '@monty-sdk/runtime/adapter';
import { langchain } from './langchain.ts';
import { type GraphState, SESSION_KEY, type Waiting } from './sessions.ts';

/** One of LangChain's human-in-the-loop decisions. `value` is ours, for an answer that is not text. */
interface Decision {
  type?: unknown;
  message?: unknown;
  value?: unknown;
}

export function waitingFor(requests: readonly ApprovalRequest[], toolCallId: string, problem?: string): Waiting {
  return { toolCallId, requests: toJson(requests) as unknown as ApprovalRequest[], ...(problem && { problem }) };
}

/** A `beforeModel` hook. */
export function interruptIfPaused(state: GraphState): object | undefined {
  const { interrupt, RemoveMessage } = langchain();
  const { messages = [], [SESSION_KEY]: saved } = state;
  if (!saved?.waiting) return undefined;
  const { waiting } = saved;
  // If the user has written again instead of answering, the model's next script drops the pause.
  const answers = messages.slice(messages.findLastIndex(({ type }) => type !== 'tool') + 1);
  const paused = answers.find(({ tool_call_id }) => tool_call_id === waiting.toolCallId);
  if (!paused) return undefined;
  let decisions: Waiting['decisions'] | string | undefined = waiting.problem;
  do decisions = readDecisions(interrupt(questionOf(waiting.requests, decisions)), waiting.requests);
  while (typeof decisions === 'string');
  return {
    [SESSION_KEY]: { ...saved, revision: saved.revision + 1, waiting: { ...waiting, decisions } },
    messages: [new RemoveMessage({ id: paused.id! })],
    jumpTo: 'tools',
  };
}

/** In the shape of LangChain's own request, so that a UI which handles `interruptOn` handles this too. */
function questionOf(requests: readonly ApprovalRequest[], problem: string | undefined): object {
  return {
    actionRequests: requests.map(({ kind, name, args }) => ({
      name,
      args,
      description:
        kind === 'value' ? `A script is waiting for an answer to ${name}.` : `A script wants to call ${name}.`,
    })),
    reviewConfigs: requests.map(({ kind, name }) => ({
      actionName: name,
      allowedDecisions: [kind === 'value' ? 'respond' : 'approve', 'reject'],
    })),
    approvals: requests,
    ...(problem && { problem }),
  };
}

/**
 * If the decisions cannot be used, this returns the reason. It must not throw, because LangGraph would keep the bad
 * answer in the checkpoint, and every later answer would fail too.
 */
function readDecisions(
  response: unknown,
  requests: readonly ApprovalRequest[],
): Record<string, ApprovalDecision> | string {
  const given: unknown = (response as { decisions?: unknown } | null)?.decisions;
  if (!Array.isArray(given) || given.length !== requests.length) {
    return `Resume with { decisions }, a list with one for each of the ${requests.length} actionRequests, in order.`;
  }
  const decisions: Record<string, ApprovalDecision> = {};
  for (const [at, { id, kind, name }] of requests.entries()) {
    const decision = (given[at] ?? {}) as Decision;
    const granting = kind === 'value' ? 'respond' : 'approve';
    if (decision.type === 'reject') decisions[id] = decision.message ? { deny: messageOf(decision.message) } : false;
    else if (decision.type !== granting)
      return `The decision for ${name} must have the type '${granting}' or 'reject'.`;
    else if (kind !== 'value') decisions[id] = true;
    else decisions[id] = { value: toJson('value' in decision ? decision.value : decision.message) };
  }
  return decisions;
}
