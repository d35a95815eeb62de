import { toJson } from '@monty-sdk/core';
import type { ApprovalDecision, ApprovalRequest, MontyRuntimeOptions } from '@monty-sdk/runtime';
import { writeLine } from '../output.ts';

type OnApproval = NonNullable<MontyRuntimeOptions['onApproval']>;
export type Ask = (question: string, signal: AbortSignal) => Promise<string | undefined>;

/** Invisible characters, some of which reorder the text around them. */
const INVISIBLE = /\p{Cf}/gu;

export const denyAll: OnApproval = ({ kind }) => ({
  deny: `it needs ${kind === 'value' ? 'an answer' : 'approval'}, and there is no terminal to ask at`,
});

/** Puts calls to the person at the terminal, one at a time even if they wait together. */
export function approveBy(ask: Ask): OnApproval {
  let last: Promise<ApprovalDecision> = Promise.resolve(false);
  return (request, { signal }) =>
    (last = last.then(async () => {
      if (signal.aborted) return false;
      const call = `${request.name}(${shown(request.args)})`;
      if (request.kind === 'value') {
        writeLine('stderr', `The script is waiting for an answer to ${call}`);
        return askForValue(request, ask, signal);
      }
      writeLine('stderr', `The script wants to call ${call}`);
      return /^y(es)?$/i.test((await ask('Allow it? [y/N] ', signal))?.trim() ?? '');
    }));
}

async function askForValue(
  { note, schema }: ApprovalRequest,
  ask: Ask,
  signal: AbortSignal,
): Promise<ApprovalDecision> {
  const isText = !schema || schema.type === 'string';
  if (note !== undefined) writeLine('stderr', `Note: ${shown(note)}`);
  for (;;) {
    const answer = await ask(isText ? 'Answer: ' : 'Answer, as JSON: ', signal);
    if (answer === undefined) return false;
    try {
      return { value: isText ? answer : JSON.parse(answer) };
    } catch {
      writeLine('stderr', `That is not JSON. It must fit ${shown(schema)}`);
    }
  }
}

function shown(value: unknown): string {
  return JSON.stringify(toJson(value)).replace(INVISIBLE, (mark) => `\\u{${mark.codePointAt(0)!.toString(16)}}`);
}
