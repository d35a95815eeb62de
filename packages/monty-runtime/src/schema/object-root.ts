import { isPlainObject } from '@monty-sdk/base';
import type { JsonSchema } from './json-schema.ts';
import { DEFINITIONS, type Normalized, type Subschema } from './normalize.ts';

const COMBINERS = ['$ref', 'allOf', 'anyOf', 'oneOf', 'not', 'if', 'then', 'else', 'enum', 'const'];

export function isPlainRoot(schema: JsonSchema): boolean {
  return !COMBINERS.some((keyword) => keyword in schema);
}

/**
 * The root as one object, which is all that providers take there. A union has the properties of all its members.
 * @param required The keys that every member needs.
 */
export function objectRoot({ root, definitions }: Normalized, required: readonly string[]): JsonSchema {
  if (isPlainRoot(root)) return { ...root, type: 'object', properties: root.properties ?? {} };
  const parts = new Set([root]);
  const choices = new Map<string, Map<string, Subschema>>();
  for (const { $ref, allOf, anyOf, oneOf, properties = {} } of parts) {
    const target = typeof $ref === 'string' ? definitions.get($ref.slice(DEFINITIONS.length)) : undefined;
    for (const part of [target, allOf, anyOf, oneOf].flat()) if (isPlainObject(part)) parts.add(part);
    for (const [key, schema] of Object.entries(properties as Record<string, Subschema>)) {
      choices.set(key, (choices.get(key) ?? new Map<string, Subschema>()).set(JSON.stringify(schema), schema));
    }
  }
  const properties = Array.from(choices, ([key, schemas]) => {
    const anyOf = [...schemas.values()].filter((schema) => schema !== false);
    return [key, anyOf.length > 1 ? { anyOf } : (anyOf[0] ?? {})] as const;
  });
  const description = [...parts].find((part) => part.description)?.description;
  const isOpen = [...parts].some(({ additionalProperties }) => additionalProperties);
  return {
    type: 'object',
    ...(description !== undefined && { description }),
    properties: Object.fromEntries(properties),
    required: required.filter((key) => choices.has(key)),
    ...(isOpen && { additionalProperties: true }),
  };
}
