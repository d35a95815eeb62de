import { isPlainObject } from '@monty-sdk/runtime/adapter';

export type Capability = 'http_get' | 'workspace_read' | 'workspace_write';

/** What the model sends. `null` counts as left out, as strict providers write it. */
export interface SandboxedPythonInput {
  code: string;
  /** Wall-clock seconds, from 1 to 600. Default: 30. */
  timeout?: number | null;
  /** From 16 to 2048. Default: 256. */
  max_memory_mb?: number | null;
  /** Default: none. */
  capabilities?: readonly Capability[] | null;
}

export interface Request {
  code: string;
  timeout: number;
  max_memory_mb: number;
  capabilities: readonly Capability[];
}

export const CAPABILITIES: Record<Capability, string> = {
  http_get: '`http_get(url)` gives the body of a public URL as text',
  workspace_read: 'read the files in /workspace, with `open()` and `pathlib`',
  workspace_write: 'make, change and delete files in /workspace',
};

const RANGES = {
  timeout: { minimum: 1, maximum: 600, default: 30, description: 'Wall-clock seconds.' },
  max_memory_mb: { minimum: 16, maximum: 2048, default: 256, description: 'Memory, in MiB.' },
};

export function inputSchemaFor(allowed: readonly Capability[]): { type: 'object'; [keyword: string]: unknown } {
  return {
    type: 'object',
    properties: {
      code: { type: 'string', description: 'The Python to run. Its last expression is the result.' },
      timeout: { type: 'number', ...RANGES.timeout },
      max_memory_mb: { type: 'integer', ...RANGES.max_memory_mb },
      capabilities: {
        type: 'array',
        // The schema lists every capability, so that a model that asks for too much gets our message and not a
        // framework's.
        items: { type: 'string', enum: Object.keys(CAPABILITIES) },
        default: [],
        description: `What the code needs. Allowed here: ${allowed.join(', ') || 'none'}.`,
      },
    },
    required: ['code'],
    additionalProperties: false,
  };
}

function shown(value: unknown): string {
  return typeof value === 'string' ? JSON.stringify(value.slice(0, 60)) : `A value of type ${typeof value}`;
}

/** The request with its defaults, or why it is refused. */
export function readRequest(input: unknown, allowed: readonly Capability[]): Request | string {
  if (!isPlainObject(input) || typeof input.code !== 'string') return '"code" must be a string of Python.';
  const known = ['code', 'capabilities', ...Object.keys(RANGES)];
  const extra = Object.keys(input).find((key) => !known.includes(key) && input[key] !== undefined);
  if (extra === 'input_data') return '"input_data" comes from the host, and cannot be part of the input.';
  if (extra !== undefined) return `${shown(extra)} is no input of this tool. It takes: ${known.join(', ')}.`;

  const limits = { timeout: 0, max_memory_mb: 0 };
  for (const name of ['timeout', 'max_memory_mb'] as const) {
    const { minimum, maximum } = RANGES[name];
    const value = input[name] ?? RANGES[name].default;
    if (typeof value !== 'number' || !(value >= minimum && value <= maximum)) {
      return `"${name}" must be a number from ${minimum} to ${maximum}.`;
    }
    limits[name] = value;
  }

  const capabilities = input.capabilities ?? [];
  if (!Array.isArray(capabilities)) return '"capabilities" must be a list of names.';
  for (const name of capabilities as Capability[]) {
    if (allowed.includes(name)) continue;
    const isKnown = typeof name === 'string' && Object.hasOwn(CAPABILITIES, name);
    const problem = isKnown ? `The host does not allow the capability "${name}".` : `${shown(name)} is no capability.`;
    return `${problem} Allowed here: ${allowed.join(', ') || 'none'}.`;
  }
  // A script that writes files nearly always reads them too, and models seldom think to ask for both.
  const alsoReads = capabilities.includes('workspace_write') && allowed.includes('workspace_read');
  return { code: input.code, ...limits, capabilities: alsoReads ? [...capabilities, 'workspace_read'] : capabilities };
}
