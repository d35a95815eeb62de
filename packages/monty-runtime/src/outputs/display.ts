import { isPlainObject } from '@monty-sdk/base';
import { type OsCall, PyPath, PythonError } from '@monty-sdk/core';
import { type Callee, type HostCall, reprValue } from '@monty-sdk/core/internal';
import { normalizePath } from '@monty-sdk/vfs/internal';
import { binaryOutput, blockOutputs } from './content-blocks.ts';
import { type Image, imageOf, svgOf } from './images.ts';
import { MAX_OUTPUT_BYTES, type OutputLog } from './output-log.ts';
import type { Output } from './output.ts';
import { tableOf } from './tables.ts';

/** Makes an OS call as the script would, so that a handler that audits or refuses reads sees this one too. */
export type AskOs = (call: Pick<OsCall, 'name' | 'args' | 'signal'>) => unknown;

const MAX_REPR_CHARS = 100_000;

/** Undefined for a value that has no form of its own. */
function ownForm(value: unknown, totalRows?: number): Output[] | undefined {
  if (typeof value === 'string') return [svgOf(value) ?? { type: 'text', text: value }];
  if (value instanceof Uint8Array) return [binaryOutput(value)];
  const outputs = blockOutputs(value) ?? [tableOf(value, totalRows)];
  return outputs.every((output) => output !== undefined) ? outputs : undefined;
}

/** What `display(value)` gives for a copy of a value, or for a value of the host's. */
export function outputsOf(value: unknown): Output[] {
  return ownForm(value) ?? [{ type: 'text', text: reprValue(value, MAX_REPR_CHARS) }];
}

/** As in a notebook, a script that ends with a picture displays it. That is how most tools' screenshots arrive. */
export function picturesIn(lastValue: unknown): Output[] {
  const outputs =
    lastValue instanceof Uint8Array
      ? [imageOf(lastValue)]
      : blockOutputs((isPlainObject(lastValue) && lastValue.content) || lastValue);
  return outputs?.filter((output): output is Image => output?.type === 'image') ?? [];
}

/** An image is copied now, since a script may draw the next one into the same file. */
async function fileOutput(file: PyPath, { signal }: HostCall, ask: AskOs): Promise<Output> {
  await ask({ name: 'open', args: [file, 'rb'], signal });
  const { size } = (await ask({ name: 'Path.stat', args: [file], signal })) as { size: number };
  const bytes = size <= MAX_OUTPUT_BYTES && (await ask({ name: 'Path.read_bytes', args: [file], signal }));
  const image = bytes instanceof Uint8Array ? imageOf(bytes) : undefined;
  if (image) return image;
  const path = normalizePath(file.path);
  // Its table takes a few milliseconds to load, which most programs never need.
  const { default: mime } = await import('mime');
  return { type: 'file', path, mediaType: mime.getType(path) ?? 'application/octet-stream' };
}

/** Serves `SHOW`. */
export function showCallee(log: OutputLog, ask: AskOs): Callee {
  return {
    awaitable: false,
    isBuiltin: true,
    call(call) {
      const [value, totalRows] = call.args;
      if (value instanceof PyPath) return fileOutput(value, call, ask).then((output) => (log.add(output), true));
      if (value === null) return ++log.dropped > 0;
      // Only a `Map` keeps the order of keys that look like numbers.
      const exact = Array.isArray(value) ? call.exact().args[0] : value;
      const outputs = ownForm(exact, Number.isSafeInteger(totalRows) ? (totalRows as number) : undefined);
      for (const output of outputs ?? []) log.add(output);
      return outputs !== undefined;
    },
  };
}

/** Serves `display` to code that has other globals than the script's, and so lacks the preamble's. */
export function displayCallee(log: OutputLog, ask: AskOs, cwd: string): Callee {
  return {
    awaitable: false,
    isBuiltin: true,
    async call(call) {
      const { args, kwargs } = call.exact();
      if (kwargs.size > 0) throw new PythonError('TypeError', 'display() takes no keyword arguments');
      for (const value of args) {
        const file =
          value instanceof PyPath && (value.path.startsWith('/') ? value : new PyPath(`${cwd}/${value.path}`));
        for (const output of file ? [await fileOutput(file, call, ask)] : outputsOf(value)) log.add(output);
      }
    },
  };
}
