import { type JsonValue, type MontyException, type MontyPlatform, toJson } from '@monty-sdk/core';
import { http } from '@monty-sdk/extensions';
import { MontyRuntime, type RunResult } from '@monty-sdk/runtime';
import {
  assertFileSystem,
  callsText,
  checkOptions,
  cleanCode,
  cutMiddle,
  invalidArgument,
  isPlainObject,
  type OptionRule,
  PLATFORM_RULE,
  PYTHON_FACTS,
  RULES,
} from '@monty-sdk/runtime/adapter';
import type { FileSystem } from '@monty-sdk/vfs';
import { CAPABILITIES, type Capability, inputSchemaFor, readRequest, type SandboxedPythonInput } from './request.ts';
import { printedAndShown } from './printed.ts';
import { grantedFiles } from './workspace.ts';

export interface SandboxedPythonOptions {
  /** What the workspace capabilities give access to, at `/workspace`. */
  workspace?: FileSystem;
  /** What the model may ask for. Default: nothing. */
  allow?: readonly Capability[];
  /** Default: `defaultPlatform()`. */
  platform?: MontyPlatform;
}

/** What the host adds to a call. */
export interface SandboxedPythonCallOptions {
  /** The dict `input_data` in Python. Default: empty. */
  input_data?: Readonly<Record<string, unknown>> | undefined;
  signal?: AbortSignal | undefined;
}

// A type alias, because an interface is not assignable to the JSON types of frameworks.
export type SandboxedPythonOutput = {
  success: boolean;
  /** The last expression, or `null`. */
  result: JsonValue;
  /** What was printed. */
  console_output: string;
  /** The traceback, or why nothing ran. */
  error: string | null;
};

/** Shaped like `pythonTool`. */
export interface SandboxedPythonTool {
  readonly name: 'sandboxed_python';
  readonly description: string;
  readonly inputSchema: { type: 'object'; [keyword: string]: unknown };
  /** Resolves even if the input was bad or the script failed. */
  readonly execute: (
    input: SandboxedPythonInput,
    options?: SandboxedPythonCallOptions,
  ) => Promise<SandboxedPythonOutput>;
}

const MIB = 1024 * 1024;
/** For each of the result, the output and the error, all of which go to a model. */
const MAX_CHARS = 1_000_000;

const TOOL_RULES: Record<keyof SandboxedPythonOptions, OptionRule> = {
  workspace: ['a FileSystem', RULES.object[1]],
  allow: [
    `a list of ${Object.keys(CAPABILITIES).join(', ')}`,
    (list) => Array.isArray(list) && list.every((name: string) => Object.hasOwn(CAPABILITIES, name)),
  ],
  platform: PLATFORM_RULE,
};

const LIMIT_HINTS: Record<string, string> = {
  wallMs: 'Do less, or ask for a longer "timeout".',
  memoryBytes: 'Hold less at once, or ask for a larger "max_memory_mb".',
};

function describe(allowed: readonly Capability[]): string {
  return [
    'Run Python in a sandbox. The value of its last expression is the `result`, as JSON, and what it prints is `console_output`.',
    '- Each call starts afresh: no variable stays from the last.',
    '- `input_data` is a dict from the host. It is always defined, and may be empty.',
    PYTHON_FACTS,
    `- The code has no files and no network${allowed.length > 0 ? ', except for the `capabilities` that you ask for:' : '.'}`,
    ...allowed.map((name) => `  - ${name}: ${CAPABILITIES[name]}.`),
  ].join('\n');
}

/** Adds a hint if the script failed for lack of a capability, since Python's own error would not mention it. */
function errorText({ traceback, type, message, limit, hint }: MontyException, unasked: readonly Capability[]): string {
  const wanted = unasked.filter((name) =>
    name === 'http_get' ? type === 'NameError' && message.includes(name) : /^\[Errno (13|30)\]/.test(message),
  );
  const advice = wanted.length > 0 ? `You did not ask for the capability ${wanted.join(' or ')}.` : undefined;
  const remedy = advice ?? LIMIT_HINTS[limit ?? ''] ?? hint;
  return cutMiddle(traceback, MAX_CHARS) + (remedy ? `\n${remedy}` : '');
}

function toOutput(run: RunResult, unasked: readonly Capability[]): SandboxedPythonOutput {
  const console_output = cutMiddle(printedAndShown(run) + run.stderr, MAX_CHARS);
  if (run.status === 'error') {
    return failure([errorText(run.error, unasked), callsText(run)].filter(Boolean).join('\n\n'), console_output);
  }
  const result = toJson(run.status === 'ok' ? run.value : null);
  if (JSON.stringify(result).length <= MAX_CHARS) return { success: true, result, console_output, error: null };
  return failure(`The code ran, but its result is over ${MAX_CHARS} characters of JSON. Return less.`, console_output);
}

function failure(error: string, console_output: string = ''): SandboxedPythonOutput {
  return { success: false, result: null, console_output, error };
}

/**
 * A stateless Python tool, whose code gets only what the model asks for and the host allows.
 *
 * @example await sandboxedPython().execute({ code: 'sum(input_data["xs"])' }, { input_data: { xs: [1, 2] } })
 */
export function sandboxedPython(options: SandboxedPythonOptions = {}): SandboxedPythonTool {
  checkOptions(options, TOOL_RULES, 'sandboxedPython');
  const { workspace, platform } = options;
  const allowed = [...new Set(options.allow)];
  if (workspace) assertFileSystem(workspace, 'The option "workspace" of sandboxedPython');
  else if (allowed.some((name) => name !== 'http_get')) {
    throw invalidArgument('sandboxedPython needs a "workspace" to allow workspace_read or workspace_write.');
  }
  const network = allowed.includes('http_get') ? [http({ allow: 'public' })] : [];

  return {
    name: 'sandboxed_python',
    description: describe(allowed),
    inputSchema: inputSchemaFor(allowed),
    async execute(input, { input_data = {}, signal } = {}) {
      if (!isPlainObject(input_data)) throw invalidArgument('input_data must be a plain object.');
      const request = readRequest(input, allowed);
      if (typeof request === 'string') return failure(`${request} Nothing ran.`);
      const { code, timeout, max_memory_mb, capabilities } = request;
      const fs = grantedFiles(workspace, capabilities);
      const runtime = new MontyRuntime({
        platform,
        stateless: true,
        extensions: capabilities.includes('http_get') ? network : [],
        os: fs && { fs, cwd: '/workspace' },
        limits: { wallMs: timeout * 1000, cpuMs: Infinity, memoryBytes: max_memory_mb * MIB },
      });
      try {
        const run = await runtime.execute(cleanCode(code), { inputs: { input_data }, signal }).result;
        const unasked = allowed.filter((name) => !capabilities.includes(name));
        return toOutput(run, unasked);
      } finally {
        await runtime.dispose();
      }
    },
  };
}
