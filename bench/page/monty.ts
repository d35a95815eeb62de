import { MontyRepl, unwrap } from 'monty-sdk';

const repl = new MontyRepl({ externalFunctions: { echo: (value: unknown) => value } });

export async function run(code: string): Promise<unknown> {
  return unwrap(await repl.feedRun(code));
}

// So that the bundle holds all that the entry has, and not only what this page uses.
export * from 'monty-sdk';
