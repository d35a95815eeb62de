import { isThenable } from '@monty-sdk/base';
import { type CheckedResult, issuesText } from '../schema/compiled-schema.ts';
import { findRounded } from '../schema/foreign-result.ts';
import { ANY } from '../schema/types.ts';
import type { Tool } from '../tool/catalog.ts';

const ROUNDED =
  'it is an integer past 2^53, whose last digits JavaScript has lost. It must come as a string or a bigint';

/** What the caller gets for a handler's result, or a promise of that. */
export function checkResult(tool: Tool, result: unknown, warn: ((message: string) => void) | undefined): unknown {
  const { definition, pythonName, seen } = tool;
  const accept = (checked: CheckedResult): unknown => {
    if (checked.rounded) {
      const text = issuesText([{ path: checked.rounded, message: ROUNDED, isMistyped: false }]);
      throw new Error(`${pythonName}() ran, but its result cannot be trusted: ${text}`);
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
  const checked = definition.output?.checkResult(result) ?? {
    value: result,
    rounded: definition.isForeign ? findRounded(result, ANY) : undefined,
  };
  return isThenable(checked) ? checked.then(accept) : accept(checked);
}
