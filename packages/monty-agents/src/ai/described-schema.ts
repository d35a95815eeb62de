import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec';

export interface DescribedSchema<T> {
  readonly '~standard': StandardSchemaV1.Props<T> & StandardJSONSchemaV1.Props<T>;
}

/** A JSON Schema and its validator in a form that the AI SDK and the runtime both take, with no schema library. */
export function describedSchema<T>(json: object, validate: StandardSchemaV1.Props<T>['validate']): DescribedSchema<T> {
  // The AI SDK edits what it is given.
  const copy = (): Record<string, unknown> => structuredClone({ ...json });
  return { '~standard': { version: 1, vendor: 'monty-sdk', validate, jsonSchema: { input: copy, output: copy } } };
}
