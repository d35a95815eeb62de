import { captureIfLarge, takeBreak } from '@monty-sdk/core/internal';
import { andThen } from '../and-then.ts';
import { type Breaks, type CheckedResult, issuesText, roundedAt } from '../schema/compiled-schema.ts';
import { findRounded } from '../schema/foreign-result.ts';
import { ANY } from '../schema/types.ts';
import type { Tool } from '../tool/catalog.ts';
import type { Caller } from './invocation.ts';

/** What `finish` makes of a handler's checked result, or a promise of that. A large one is copied, and checked with breaks. */
export function checkResult(
  tool: Tool,
  result: unknown,
  { warn, checkWanted: breaks }: Pick<Caller, 'warn' | 'checkWanted'>,
  finish: (value: unknown) => unknown,
): unknown {
  const { definition, pythonName, seen } = tool;
  const accept = (checked: CheckedResult): unknown => {
    if (checked.issues && checked.isRounded) {
      throw new Error(`${pythonName}() ran, but its result cannot be trusted: ${issuesText(checked.issues)}`);
    }
    if (checked.issues) {
      const fault = "returned a value that breaks its own output schema. This is the tool's fault, not the caller's";
      throw new Error(`${pythonName}() ${fault}: ${issuesText(checked.issues)}`);
    }
    if (checked.doubt)
      warn?.(`${pythonName}() gave a result that differs from its type: ${issuesText([checked.doubt])}`);
    seen.note(checked.value);
    return finish(checked.value);
  };
  const { output, isForeign } = definition;
  const check = (value: unknown, mayBreak?: Breaks): CheckedResult | Promise<CheckedResult> => {
    if (output) return output.checkResult(value, mayBreak);
    const rounded = isForeign && findRounded(value, ANY);
    return rounded ? roundedAt(rounded) : { value };
  };
  const copy = (output || isForeign) && captureIfLarge(result)?.value;
  if (!copy) return andThen(check(result), accept);
  return (async () => {
    await takeBreak(breaks);
    const checked = await check(copy, breaks);
    await takeBreak(breaks);
    const value = accept(checked);
    await takeBreak(breaks);
    return value;
  })();
}
