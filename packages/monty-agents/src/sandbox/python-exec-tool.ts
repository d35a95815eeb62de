import { formatResult, type PythonToolOptions } from '@monty-sdk/runtime';
import {
  checkOptions,
  cleanCode,
  cutMiddle,
  invalidArgument,
  PYTHON_FACTS,
  reprValue,
} from '@monty-sdk/runtime/adapter';
import { TEXT_RULES } from '../model-run.ts';
import { LocalREPL, surroundingsOf } from './local-repl.ts';
import { resultOf } from './python-sandbox-client.ts';
import type { Cell, CellOptions } from './sandbox.ts';

/** Shaped like `pythonTool`. */
export interface PythonExecTool {
  readonly name: 'python_exec';
  readonly description: string;
  readonly inputSchema: { type: 'object'; [keyword: string]: unknown };
  /** Resolves with text for the model, even if the input was bad or the script failed. */
  readonly execute: (input: { code: string }, options?: CellOptions) => Promise<string>;
}

const DESCRIPTION =
  'Run Python in a sandbox. You get back what it prints and the value of its last expression. Variables stay from one call to the next.';
const LEAST_CHARS = 50;

function describe(repl: LocalREPL): string {
  const { callables, isMonty } = surroundingsOf(repl);
  const calls = [...callables].map((name) => `\`await ${name}(…)\``).join(', ');
  const lines = [DESCRIPTION, isMonty && PYTHON_FACTS, calls && `- Already in scope, for JSON values: ${calls}.`];
  return lines.filter(Boolean).join('\n');
}

function formatCell(cell: Cell, maxChars: number): string {
  const result = resultOf(cell);
  if (result) return formatResult(result, { maxChars });
  const { stdout, stderr, value, error } = cell;
  const sections = [
    stdout && `Output:\n${stdout.trimEnd()}`,
    stderr && `Error output:\n${stderr.trimEnd()}`,
    error ? `Error:\n${error}` : (value ?? null) !== null && `Result:\n${reprValue(value, maxChars)}`,
  ];
  const text = sections.filter(Boolean).join('\n\n') || 'The code ran, printed nothing and gave no value.';
  return maxChars < LEAST_CHARS ? text.slice(0, maxChars) : cutMiddle(text, maxChars);
}

/** Makes a REPL into a tool for a model. Code fences and common indentation are taken off the code. */
export function pythonExecTool(
  repl: LocalREPL,
  options: Pick<PythonToolOptions, 'description' | 'maxChars'> = {},
): PythonExecTool {
  if (!(repl instanceof LocalREPL)) throw invalidArgument('pythonExecTool needs a LocalREPL.');
  checkOptions(options, TEXT_RULES, 'pythonExecTool');
  const { description, maxChars = 10_000 } = options;
  return {
    name: 'python_exec',
    get description() {
      return description ?? describe(repl);
    },
    inputSchema: {
      type: 'object',
      properties: { code: { type: 'string', description: 'The Python to run.' } },
      required: ['code'],
      additionalProperties: false,
    },
    async execute(input, { signal } = {}) {
      if (typeof input?.code !== 'string') return 'Error: "code" must be a string of Python. Nothing ran.';
      return formatCell(await repl.execute(cleanCode(input.code), { signal }), maxChars);
    },
  };
}
