import { dereference, type OutputUnit, type Schema, validate } from '@cfworker/json-schema';
import { toJson } from '@monty-sdk/core';
import { isPlainObject, setOwn } from '@monty-sdk/core/internal';
import type { Issue } from './conform.ts';
import { eachSchema, type JsonSchema, resolveRef } from './json-schema.ts';

/** Checks values against a plain JSON Schema, without generating code. */
export function plainValidator(given: JsonSchema): (value: unknown) => Issue | undefined {
  const schema = structuredClone(given);
  const isDraft4 = String(schema.$schema).includes('draft-04');
  eachSchema(schema, (part) => repair(part, schema));
  const lookup = dereference(schema as Schema);
  return (value) => {
    const { errors } = validate(jsonView(value), schema as Schema, isDraft4 ? '4' : '2020-12', lookup);
    return errors.length > 0 ? issueOf(errors) : undefined;
  };
}

/** Makes the library read what real servers publish as they meant it. */
function repair(schema: JsonSchema, root: JsonSchema): void {
  // The library compares every pair of items, which a script could use to stall the host. `Conformer` checks it.
  delete schema.uniqueItems;
  if (typeof schema.$ref === 'string' && resolveRef(root, schema.$ref) === undefined) delete schema.$ref;
  if (typeof schema.pattern === 'string') {
    // Other dialects let any punctuation be escaped, and JavaScript's Unicode mode does not.
    schema.pattern = schema.pattern.replace(/\\([^])/g, (escape, character: string) =>
      /[-_ !"#%&',:;<=>@`~]/.test(character) ? `\\x${character.charCodeAt(0).toString(16)}` : escape,
    );
  }
  if (schema.nullable === true) {
    const inner: JsonSchema = {};
    for (const keyword of ['type', 'enum', 'const', '$ref', 'allOf', 'anyOf', 'oneOf']) {
      if (keyword in schema) inner[keyword] = schema[keyword];
      delete schema[keyword];
    }
    schema.anyOf = [inner, { type: 'null' }];
  }
}

/** The library knows only JSON, and throws at a `bigint` or an `undefined`. */
function jsonView(value: unknown, depth: number = 0): unknown {
  if (typeof value === 'bigint') return Number(value);
  if (value === undefined || value === null || depth > 1000) return null;
  if (typeof value !== 'object' && typeof value !== 'function') return value;
  if (Array.isArray(value)) return value.map((item) => jsonView(item, depth + 1));
  if (!isPlainObject(value)) return toJson(value);
  const view: Record<string, unknown> = {};
  for (const key of Object.keys(value))
    if (value[key] !== undefined) setOwn(view, key, jsonView(value[key], depth + 1));
  return view;
}

/** The library lists each schema on the way down. The deepest says the most. */
function issueOf(errors: OutputUnit[]): Issue {
  const depth = ({ instanceLocation }: OutputUnit): number => instanceLocation.split('/').length;
  const telling = errors.filter(({ keyword }) => !['$ref', 'allOf', 'anyOf', 'if'].includes(keyword));
  const { keyword, error, instanceLocation } = telling.reduce(
    (best, each) => (depth(each) > depth(best) ? each : best),
    telling[0] ?? errors[0]!,
  );
  const parts = instanceLocation.split('/').slice(1);
  const keys = parts.map((part) => decodeURI(part).replaceAll('~1', '/').replaceAll('~0', '~'));
  return {
    path: keys.map((key) => (/^\d+$/.test(key) ? Number(key) : key)),
    message: keyword === 'false' ? 'it is not allowed' : error,
    isMistyped: ['type', 'required', 'false'].includes(keyword),
  };
}
