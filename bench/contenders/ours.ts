import { Monty, type MontyPlatform, MontyRepl, unwrap } from 'monty-sdk';
import manifest from 'monty-sdk/package.json' with { type: 'json' };
import { batchOf } from '../measure.ts';
import { ROWS } from '../workloads.ts';
import { type Contender, echo } from './contender.ts';

/** With default limits, and in a session that can be rolled back wherever the peer keeps a session too. */
export function ours(name: string, platform: MontyPlatform): Contender {
  return {
    name,
    version: manifest.version,
    batch({ kind, code }) {
      if (kind === 'feed' || kind === 'calls') {
        const repl = new MontyRepl({ platform, externalFunctions: kind === 'calls' ? { echo } : undefined });
        return async (repeats) => {
          await repl.clearState();
          return batchOf(() => repl.feedRun(code).then((result) => unwrap(result)))(repeats);
        };
      }
      const options = { platform, inputs: kind === 'rows' ? { rows: ROWS } : undefined };
      return batchOf(() => Monty.exec(code, options).then((result) => unwrap(result)));
    },
    dispose: () => platform.dispose(),
  };
}
