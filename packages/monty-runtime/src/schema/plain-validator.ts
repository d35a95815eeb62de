import { type OutputUnit, type Schema, validate } from '@cfworker/json-schema';
import { isPlainObject, setOwn } from '@monty-sdk/base';
import { toJson } from '@monty-sdk/core';
import type { Steps } from '@monty-sdk/core/internal';
import type { Issue } from './conform.ts';
import { eachSchema, type JsonSchema } from './json-schema.ts';
import { DEFINITIONS, normalize } from './normalize.ts';
import { Blanks, type Piece, piecesOf } from './pieces.ts';

/** The library tries every member of a union, so against a recursive one its work can double with each level. */
const SPARE_REFERENCES = 50_000;
const TOO_COMPLEX: Issue = { path: [], message: 'it is too complex to check. Nest it less deeply', isMistyped: false };

/** Each gives the first issue, if there is one. `size` is how many parts the value has. */
export interface PlainValidator {
  check(value: unknown, size: number): Issue | undefined;
  checkInSteps(value: unknown, size: number): Steps<Issue | undefined>;
}

/** Checks values against a plain JSON Schema, without generating code. */
export function plainValidator(given: JsonSchema, isLenient: boolean): PlainValidator {
  const { root, definitions } = normalize(given, isLenient);
  let references = 0;
  let budget = { left: 0 };
  eachSchema([root, ...definitions.values()], (part) => {
    keepQuick(part);
    if (part.$ref) references++;
  });
  const resolve = (ref: string): unknown => definitions.get(ref.slice(DEFINITIONS.length));
  const lookup = new Proxy<Record<string, Schema>>(
    {},
    {
      get(_, ref: string) {
        if (--budget.left < 0) throw new RangeError(TOO_COMPLEX.message);
        return resolve(ref);
      },
    },
  );
  const budgetFor = (size: number): typeof budget => ({ left: SPARE_REFERENCES + size * references });
  const checkPiece = ({ value, schema, path }: Piece, own: typeof budget): Issue | undefined => {
    budget = own;
    try {
      // oxlint-disable-next-line unicorn/no-new-array -- filling a million places would take a slice of its own.
      const view = value instanceof Blanks ? new Array<unknown>(value.length) : jsonView(value, new Map());
      const { errors } = validate(view, schema as Schema, '2020-12', lookup);
      return errors.length > 0 ? issueOf(errors, path) : undefined;
    } catch (error) {
      if (error instanceof RangeError) return TOO_COMPLEX;
      throw error;
    }
  };
  return {
    check: (value, size) => checkPiece({ value, schema: root, path: [] }, budgetFor(size)),
    *checkInSteps(value, size) {
      const own = budgetFor(size);
      for (const piece of piecesOf({ value, schema: root, path: [] }, resolve)) {
        const issue = checkPiece(piece, own);
        if (issue) return issue;
        yield;
      }
      return undefined;
    },
  };
}

function keepQuick(schema: JsonSchema): void {
  // The library compares every pair of items, which a script could use to stall the host. `Conformer` checks it.
  delete schema.uniqueItems;
  // Its pattern for `url` takes exponential time.
  if (schema.format === 'url') schema.format = 'uri';
  if (isPlainObject(schema.properties)) {
    // It stops at the first property that fails, so those that tell a union's members apart go first.
    const isTag = (part: unknown): number => Number(isPlainObject(part) && ('const' in part || 'enum' in part));
    schema.properties = Object.fromEntries(
      Object.entries(schema.properties).sort(([, a], [, b]) => isTag(b) - isTag(a)),
    );
  }
}

/** The library knows only JSON, and throws at a `bigint` or an `undefined`. */
function jsonView(value: unknown, views: Map<unknown, object>): unknown {
  if (typeof value === 'bigint') return Number(value);
  if (value === undefined || value === null) return null;
  if (typeof value !== 'object' && typeof value !== 'function') return value;
  if (views.has(value)) return views.get(value);
  if (Array.isArray(value)) {
    const items: unknown[] = [];
    views.set(value, items);
    for (const item of value) items.push(jsonView(item, views));
    return items;
  }
  if (!isPlainObject(value)) return toJson(value);
  const view: Record<string, unknown> = {};
  views.set(value, view);
  for (const key of Object.keys(value)) if (value[key] !== undefined) setOwn(view, key, jsonView(value[key], views));
  return view;
}

/** The library lists each schema on the way down. The deepest says the most. */
function issueOf(errors: OutputUnit[], under: readonly PropertyKey[]): Issue {
  const depth = ({ instanceLocation }: OutputUnit): number => instanceLocation.split('/').length;
  const telling = errors.filter(({ keyword }) => !['$ref', 'allOf', 'anyOf', 'if'].includes(keyword));
  const { keyword, error, instanceLocation } = telling.reduce(
    (best, each) => (depth(each) > depth(best) ? each : best),
    telling[0] ?? errors[0]!,
  );
  const parts = instanceLocation.split('/').slice(1);
  const keys = parts.map((part) => decodeURI(part).replaceAll('~1', '/').replaceAll('~0', '~'));
  return {
    path: [...under, ...keys.map((key) => (/^\d+$/.test(key) ? Number(key) : key))],
    message: keyword === 'false' ? 'it is not allowed' : error,
    isMistyped: ['type', 'required', 'false'].includes(keyword),
  };
}
