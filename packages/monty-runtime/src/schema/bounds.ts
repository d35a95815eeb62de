import { isPlainObject } from '@monty-sdk/base';
import type { JsonSchema } from './json-schema.ts';
import { readablePattern } from './patterns.ts';
import type { Admits } from './types.ts';

const PHRASES: Record<string, (bound: number) => string> = {
  minimum: (bound) => `at least ${bound}`,
  exclusiveMinimum: (bound) => `above ${bound}`,
  maximum: (bound) => `at most ${bound}`,
  exclusiveMaximum: (bound) => `below ${bound}`,
  multipleOf: (bound) => `a multiple of ${bound}`,
  minLength: (bound) => `length at least ${bound}`,
  maxLength: (bound) => `length at most ${bound}`,
  minItems: (bound) => `length at least ${bound}`,
  maxItems: (bound) => `length at most ${bound}`,
};

/** The limits on a value that its Python type cannot state, in words. @param schemas All that it must satisfy. */
export function boundsOf(schemas: readonly JsonSchema[]): string | undefined {
  const phrases = schemas.flatMap(withoutNull).flatMap((schema) =>
    Object.entries(PHRASES).flatMap(([keyword, phrase]) => {
      const bound = schema[keyword];
      // zod gives every integer the range of JavaScript's, and every tuple its length.
      if (typeof bound !== 'number' || Math.abs(bound) >= Number.MAX_SAFE_INTEGER || schema.prefixItems) return [];
      if (bound === 0 && (keyword === 'minLength' || keyword === 'minItems')) return [];
      // OpenAPI 3.0 marks an exclusive bound with `true`.
      const exclusive = `exclusiveM${keyword.slice(1)}`;
      return [(schema[exclusive] === true ? PHRASES[exclusive]! : phrase)(bound)];
    }),
  );
  return [...new Set(phrases)].join(', ') || undefined;
}

const NUMBER_TESTS: Record<string, (value: number, bound: number) => boolean> = {
  minimum: (value, bound) => value >= bound,
  exclusiveMinimum: (value, bound) => value > bound,
  maximum: (value, bound) => value <= bound,
  exclusiveMaximum: (value, bound) => value < bound,
  multipleOf: (value, bound) => !Number.isInteger(bound) || value % bound === 0,
};

function testOf([keyword, bound]: [string, unknown]): Admits[] {
  if (keyword === 'pattern' && typeof bound === 'string') {
    let pattern: RegExp | undefined;
    return [
      (value) => typeof value !== 'string' || (pattern ??= new RegExp(readablePattern(bound) ?? '', 'u')).test(value),
    ];
  }
  if (typeof bound !== 'number') return [];
  if (keyword === 'minLength') return [(value) => typeof value !== 'string' || value.length >= bound];
  if (keyword === 'maxLength') return [(value) => typeof value !== 'string' || value.length <= bound];
  const test = Object.hasOwn(NUMBER_TESTS, keyword) && NUMBER_TESTS[keyword];
  return test ? [(value) => typeof value !== 'number' || test(value, bound)] : [];
}

export function admitter(schemas: readonly JsonSchema[]): Admits | undefined {
  const tests = schemas.flatMap((schema) => Object.entries(schema).flatMap(testOf));
  return tests.length > 0 ? (value) => tests.every((test) => test(value)) : undefined;
}

/** A bound on one member of a union applies to the whole union only if the other member is null. */
function withoutNull(schema: JsonSchema): JsonSchema[] {
  const options = schema.anyOf ?? schema.oneOf;
  const others = Array.isArray(options) ? options.filter(isPlainObject).filter(({ type }) => type !== 'null') : [];
  return others.length === 1 ? [schema, others[0]!] : [schema];
}
