import { missingPeer } from '../peers.ts';

type LangChain = typeof import('./frameworks.ts');

const PACKAGES = 'deepagents langchain @langchain/core @langchain/langgraph zod';

let loaded: LangChain | { cause: unknown };

/** Each entry calls this as it loads, with the frameworks or with the reason that they could not be imported. */
export function setLangChain(outcome: typeof loaded): void {
  loaded = outcome;
}

export function langchain(): LangChain {
  if (!('cause' in loaded)) return loaded;
  throw missingPeer('monty-sdk/deepagents', PACKAGES, loaded.cause);
}

/** Only files need it, so plain LangChain can do without. */
export function deepagents(): Promise<typeof import('deepagents')> {
  return import('deepagents').catch((cause: unknown) => {
    throw missingPeer("Giving Python the agent's files", 'deepagents', cause);
  });
}
