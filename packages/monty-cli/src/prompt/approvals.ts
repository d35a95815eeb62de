import { toJson } from '@monty-sdk/core';
import type { ApprovalDecision, MontyRuntimeOptions } from '@monty-sdk/runtime';
import { writeLine } from '../output.ts';

type OnApproval = NonNullable<MontyRuntimeOptions['onApproval']>;
export type Ask = (question: string, signal: AbortSignal) => Promise<string | undefined>;

/** They have no shape, and some reorder the text around them. */
const INVISIBLE = /\p{Cf}/gu;

export const denyAll: OnApproval = () => ({ deny: 'it needs approval, and there is no terminal to ask at' });

/** Puts calls to the person at the terminal, one at a time even if they wait together. */
export function approveBy(ask: Ask): OnApproval {
  let last: Promise<ApprovalDecision> = Promise.resolve(false);
  return ({ name, args }, { signal }) =>
    (last = last.then(async () => {
      if (signal.aborted) return false;
      const shown = JSON.stringify(toJson(args)).replace(
        INVISIBLE,
        (mark) => `\\u{${mark.codePointAt(0)!.toString(16)}}`,
      );
      writeLine('stderr', `The script wants to call ${name}(${shown})`);
      return /^y(es)?$/i.test((await ask('Allow it? [y/N] ', signal))?.trim() ?? '');
    }));
}
