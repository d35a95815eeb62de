import { py } from '@monty-sdk/core';
import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { usageError } from '../exit.ts';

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
    if (type !== 'object') return node.value;
    const entries = new Map<string, unknown>();
    for (const property of children) {
      const [key, value] = property.children as [Node, Node];
      if (entries.has(key.value as string))
        throw refuse(key.offset, `the key ${JSON.stringify(key.value)} is repeated`);
      entries.set(key.value as string, valueOf(value));
    }
    return entries;
  }

  try {
    const tree = parseTree(text, errors, { allowTrailingComma: true });
    const [first] = errors;
    if (first) throw refuse(first.offset, inWords(printParseErrorCode(first.error)));
    return valueOf(tree!);
  } catch (error) {
    throw error instanceof RangeError ? usageError(`${name} is nested too deeply.`) : error;
  }
}

function numberOf(digits: string): unknown {
  const number = Number(digits);
  if (/[.e]/i.test(digits)) return py.float(number);
  // Adding zero turns `-0` into the integer that Python reads.
  return Number.isSafeInteger(number) ? number + 0 : BigInt(digits);
}

/** `CommaExpected` becomes `comma expected`. */
function inWords(code: string): string {
  return code.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();
}
