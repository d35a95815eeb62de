import { namedModules } from '@monty-sdk/core/internal';

/** All that models are told about the Python that runs. The tests hold each claim against the engine. */
export function pythonFacts(compat: boolean): string {
  return `- It is Python 3.14, with no threads. Only these modules can be imported: ${namedModules(compat)}.`;
}

export const PYTHON_FACTS: string = pythonFacts(true);
