import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec';

export interface DescribedSchema<T> {
  readonly '~standard': StandardSchemaV1.Props<T> & StandardJSONSchemaV1.Props<T>;
}

/** A JSON Schema and its validator in the one form that every framework takes, so that we need no schema library. */
export function describedSchema<T>(json: object, validate: StandardSchemaV1.Props<T>['validate']): DescribedSchema<T> {
  // Frameworks edit what they are given.
  const copy = (): Record<string, unknown> => structuredClone({ ...json });
  return { '~standard': { version: 1, vendor: 'monty-sdk', validate, jsonSchema: { input: copy, output: copy } } };
}
