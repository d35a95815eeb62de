import type { RunResult } from '@monty-sdk/runtime';
import { outputsText } from '@monty-sdk/runtime/adapter';

/** These tools give only text, so what a script displays follows what it printed. */
export function printedAndShown({ stdout, outputs }: RunResult): string {
  return outputs.length > 0 ? `${stdout}${outputsText(outputs)}\n` : stdout;
}
