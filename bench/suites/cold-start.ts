import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { type Contender, NAMES } from '../contenders/contender.ts';
import { checkAnswer, interleave, type Row, type Trial } from '../measure.ts';

export const COLD_START = 'New Node process, import to first 2+2';

const PROGRAMS: Record<string, string> = {
  [NAMES.process]: "(await (await import('monty-sdk')).Monty.exec('2+2')).value",
  [NAMES.addon]: "(await new (await import('monty-sdk/node')).MontyNative({ isolation: 'none' }).run('2+2')).value",
  [NAMES.worker]: "(await new (await import('monty-sdk')).MontyWasm().run('2+2')).value",
  [NAMES.pydanticNode]: "new (await import('@pydantic/monty')).Monty('2+2').run()",
  [NAMES.pyodide]: "(await (await import('pyodide')).loadPyodide()).runPython('2+2')",
};

function trial(expression: string): Trial {
  const program = `const start = performance.now(), answer = ${expression}, ms = performance.now() - start;
    console.log(JSON.stringify({ ms, answer }));`;
  const cwd = fileURLToPath(new URL('..', import.meta.url));
  return async () => {
    const output = execFileSync(process.execPath, ['--input-type=module', '--eval', program], {
      cwd,
      encoding: 'utf8',
    });
    const { ms, answer } = JSON.parse(output) as { ms: number; answer: unknown };
    checkAnswer(answer, 4);
    return ms;
  };
}

export async function* coldStart(contenders: readonly Contender[]): AsyncGenerator<Row> {
  const trials = contenders.flatMap(({ name }) => (PROGRAMS[name] ? [[name, trial(PROGRAMS[name])] as const] : []));
  yield await interleave(COLD_START, Object.fromEntries(trials), 5);
}
