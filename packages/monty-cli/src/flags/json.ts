import { py } from '@monty-sdk/core';
import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { usageError } from '../exit.ts';

/** Python's `json.dumps` writes these, though JSON has no such words. */
const NOT_FINITE = /(?<![\w.+-])(NaN|-?Infinity)(?![\w.])/g;

/**
 * JSON as Python's `json.loads` reads it, which `JSON.parse` does not: `7.0` stays a float, a long integer keeps its
 * digits, and keys such as `"2024"` keep their order. Objects become `Map`s. Comments and trailing commas are allowed.
 */
export function parseJson(text: string, name: string): unknown {
  const errors: ParseError[] = [];
  const refuse = (offset: number, problem: string): Error => {
    const lines = text.slice(0, offset).split('\n');
    return usageError(
      `${name} is not valid JSON: ${problem} at line ${lines.length}, column ${lines.at(-1)!.length + 1}.`,
    );
  };

  function valueOf(node: Node): unknown {
    const { type, offset, length, children = [] } = node;
    if (type === 'array') return children.map(valueOf);
    if (type === 'number') return numberOf(text.slice(offset, offset + length));
    if (type === 'string') return JSON.parse(text.slice(offset, offset + length));
    if (type !== 'object') return node.value;
    const entries = new Map<string, unknown>();
    for (const property of children) {
      const [key, value] = property.children as [Node, Node];
      const keyText = valueOf(key) as string;
      if (entries.has(keyText)) throw refuse(key.offset, `the key ${JSON.stringify(keyText)} is repeated`);
      entries.set(keyText, valueOf(value));
    }
    return entries;
  }

  try {
    // Replace `NaN` and `Infinity` with digits, which the parser accepts. Values are read from the original text, so
    // strings are unaffected.
    const masked = text.replace(NOT_FINITE, (word) => '1'.repeat(word.length));
    const tree = parseTree(masked, errors, { allowTrailingComma: true });
    const [first] = errors;
    if (first) throw refuse(first.offset, inWords(printParseErrorCode(first.error)));
    return valueOf(tree!);
  } catch (error) {
    throw error instanceof RangeError ? usageError(`${name} is nested too deeply.`) : error;
  }
}

function numberOf(digits: string): unknown {
  const number = Number(digits);
  if (!/^-?\d+$/.test(digits)) return py.float(number);
  // Adding zero turns `-0` into the integer that Python reads.
  return Number.isSafeInteger(number) ? number + 0 : BigInt(digits);
}

/** `CommaExpected` becomes `comma expected`. */
function inWords(code: string): string {
  return code.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();
}
