import manifest from '../package.json' with { type: 'json' };
import { batchOf } from '../measure.ts';
import { ROWS } from '../workloads.ts';
import { type Contender, echo, NAMES, withPlainRows } from './contender.ts';

export async function pydanticNode(): Promise<Contender> {
  const { Monty, MontyRepl } = await import('@pydantic/monty');
  return {
    name: NAMES.pydanticNode,
    version: manifest.dependencies['@pydantic/monty'],
    batch({ kind, code }) {
      if (kind === 'calls') return batchOf(() => new Monty(code).run({ externalFunctions: { echo } }));
      if (kind === 'rows') {
        return withPlainRows(batchOf(() => new Monty(code, { inputs: ['rows'] }).run({ inputs: { rows: ROWS } })));
      }
      if (kind !== 'feed') return batchOf(() => new Monty(code).run());
      return (repeats) => {
        const repl = new MontyRepl();
        return batchOf(() => repl.feed(code))(repeats);
      };
    },
    dispose() {},
  };
}

interface Proxy {
  toJs(): unknown;
  destroy(): void;
}

export async function pyodide(): Promise<Contender> {
  const { loadPyodide } = await import('pyodide');
  const python = await loadPyodide();
  const globals = python.globals as unknown as Map<string, unknown>;
  globals.set('echo', echo);

  function roundTrip(code: string): unknown {
    const input = python.toPy(ROWS) as Proxy;
    globals.set('rows', input);
    const output = python.runPython(code) as Proxy;
    const answer = output.toJs();
    for (const proxy of [input, output]) proxy.destroy();
    return answer;
  }

  return {
    name: NAMES.pyodide,
    version: python.version,
    batch({ kind, code }) {
      // A session that shares nothing with the last is a whole new start.
      if (kind === 'one-shot') return undefined;
      return kind === 'rows' ? withPlainRows(batchOf(() => roundTrip(code))) : batchOf(() => python.runPython(code));
    },
    dispose() {},
  };
}
