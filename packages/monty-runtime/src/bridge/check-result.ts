import { isThenable } from '@monty-sdk/base';
import { type CheckedResult, issuesText, roundedAt } from '../schema/compiled-schema.ts';
import { findRounded } from '../schema/foreign-result.ts';
import { ANY } from '../schema/types.ts';
import type { Tool } from '../tool/catalog.ts';

/** What the caller gets for a handler's result, or a promise of that. */
export function checkResult(tool: Tool, result: unknown, warn: ((message: string) => void) | undefined): unknown {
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
    return checked.value;
  };
  const rounded = definition.isForeign && !definition.output ? findRounded(result, ANY) : undefined;
  const checked = definition.output?.checkResult(result) ?? (rounded ? roundedAt(rounded) : { value: result });
  return isThenable(checked) ? checked.then(accept) : accept(checked);
}
