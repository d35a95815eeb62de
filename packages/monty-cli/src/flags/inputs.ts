import { checkPythonName } from '@monty-sdk/runtime/adapter';
import { usageError } from '../exit.ts';
import { displayName, readBytes } from '../files.ts';
import { decodeText } from '../text.ts';
import { parseJson } from './json.ts';
import { splitPair } from './pair.ts';

/**
 * A value that starts like this is meant as JSON. If it has a mistake, that is an error, and it is not taken as text.
 */
const MEANT_AS_JSON = /^\s*["[{]|^(true|false|null|-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?)$/;

/** The globals of each `--inputs FILE`, then of each `--input NAME=VALUE`. Later ones win. */
export async function readInputs(files: readonly string[], pairs: readonly string[]): Promise<Record<string, unknown>> {
  const groups: Iterable<[string, unknown]>[] = [];
  for (const file of files) groups.push(await readInputsFile(file));
  const inputs = Object.fromEntries([...groups.flatMap((group) => [...group]), ...pairs.map(parseInput)]);
  for (const name of Object.keys(inputs)) checkPythonName(name, 'an input');
  return inputs;
}

async function readInputsFile(file: string): Promise<Map<string, unknown>> {
  const name = displayName(file);
  const text = decodeText(await readBytes(file), name);
  const value = text.trim() && parseJson(text, name);
  if (value instanceof Map) return value as Map<string, unknown>;
  throw usageError(`${name} must hold a JSON object, whose keys name the inputs, such as {"rows": [1, 2]}.`);
}

function parseInput(pair: string): [string, unknown] {
  const [name, text] = splitPair('--input', pair, 'limit=10');
  return [name, MEANT_AS_JSON.test(text) ? parseJson(text, `--input ${name}`) : text];
}
