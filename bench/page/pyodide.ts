import { loadPyodide } from 'pyodide';

const python = await loadPyodide({ indexURL: '/pyodide/' });
(python.globals as unknown as Map<string, unknown>).set('echo', (value: unknown) => value);

export async function run(code: string): Promise<unknown> {
  return python.runPython(code);
}
