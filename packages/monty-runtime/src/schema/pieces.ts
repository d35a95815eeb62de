// Cuts the check of a large value against a plain schema into many small ones, which together say the same.
import { isPlainObject, setOwn } from '@monty-sdk/base';
import type { JsonSchema } from './json-schema.ts';

export interface Piece {
  value: unknown;
  schema: unknown;
  path: readonly PropertyKey[];
}

/** These look at a container's contents in ways of their own, so a schema that has one is not cut. */
const NEEDS_WHOLE = `const enum allOf oneOf not if contains prefixItems patternProperties dependencies dependentSchemas
  unevaluatedItems unevaluatedProperties $recursiveRef`.split(/\s+/);
/** The items of a longer list are not cut any further. */
const FEW_ITEMS = 100;
const MAX_DEPTH = 12;

/** @param resolve Gives the schema that a `$ref` names. */
export function* piecesOf(whole: Piece, resolve: (ref: string) => unknown, depth: number = 0): Generator<Piece> {
  const { value, schema, path } = whole;
  const isList = Array.isArray(value);
  if (!(isList || isPlainObject(value)) || !isPlainObject(schema) || depth > MAX_DEPTH) return yield whole;
  if (NEEDS_WHOLE.some((keyword) => keyword in schema) || Array.isArray(schema.items)) return yield whole;
  const { $ref, anyOf, ...own } = schema as JsonSchema;
  const options = Array.isArray(anyOf) ? anyOf.filter((option) => mayBe(option, isList ? 'array' : 'object')) : [true];
  if (options.length !== 1) return yield whole;
  const cut = (piece: Piece): Generator<Piece> => piecesOf(piece, resolve, depth + 1);

  if (typeof $ref === 'string') yield* cut({ value, schema: resolve($ref), path });
  if (anyOf) yield* cut({ value, schema: options[0], path });
  if (isList) {
    const { items, ...rest } = own;
    yield { value: new Blanks(value.length), schema: rest, path };
    for (let at = 0; items !== undefined && at < value.length; at++) {
      const piece = { value: value[at] as unknown, schema: items, path: [...path, at] };
      if (value.length > FEW_ITEMS) yield piece;
      else yield* cut(piece);
    }
    return;
  }
  const properties = { ...(own.properties as Record<string, unknown> | undefined) };
  const inner = Object.entries(properties).filter(([key]) => Object.hasOwn(value, key) && value[key] instanceof Object);
  const shell = inner.length > 0 ? { ...value } : value;
  for (const [key] of inner) {
    setOwn(shell, key, null);
    setOwn(properties, key, true);
  }
  yield { value: shell, schema: { ...own, properties }, path };
  for (const [key, part] of inner) yield* cut({ value: value[key], schema: part, path: [...path, key] });
}

/** Stands for a list of which only the length is looked at. */
export class Blanks {
  readonly length: number;

  constructor(length: number) {
    this.length = length;
  }
}

function mayBe(schema: unknown, type: string): boolean {
  return !isPlainObject(schema) || schema.type === undefined || [schema.type].flat().includes(type);
}
