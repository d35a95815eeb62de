import { importableModules, REFUSED, REWRITTEN } from '@monty-sdk/core/internal';

/** All that models are told about the Python that runs. The tests hold each claim against the engine. */
export function pythonFacts(compat: boolean): string {
  return [
    `- It is a subset of Python 3. Only these modules can be imported: ${importableModules(compat).join(', ')}.`,
    `- Not supported: ${[...(compat ? [] : REWRITTEN), ...REFUSED].join(', ')}.`,
  ].join('\n');
}

export const PYTHON_FACTS: string = pythonFacts(true);
