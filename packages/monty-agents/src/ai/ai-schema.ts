import { invalidArgument, messageOf } from '@monty-sdk/runtime/adapter';
import type { StandardSchemaV1 } from '@standard-schema/spec';
import { describedSchema } from './described-schema.ts';

type Json = Record<string, unknown>;
type Validation = { success: true; value: unknown } | { success: false; error: Error };

/** What the AI SDK's `jsonSchema()` and `zodSchema()` make. */
interface AiSchema {
  jsonSchema: Json | PromiseLike<Json>;
  validate?: (value: unknown) => Validation | PromiseLike<Validation>;
}

function issuesOf(error: Error): StandardSchemaV1.Issue[] {
  const { issues } = error as { issues?: StandardSchemaV1.Issue[] };
  return Array.isArray(issues) && issues.length > 0 ? issues : [{ message: messageOf(error) }];
}

/** Any schema that the AI SDK takes, as one that `hostFunction` takes. */
export function toHostSchema(given: unknown, role: string): object | undefined {
  if (given === undefined || given === null) return undefined;
  if (typeof given === 'function' || typeof given === 'object') {
    if ('~standard' in given) return given;
  }
  if (typeof given === 'function') return toHostSchema((given as () => unknown)(), role);
  const { jsonSchema, validate } = given as AiSchema;
  if (!jsonSchema) throw invalidArgument(`${role} is not a schema that the AI SDK takes.`);
  if (typeof jsonSchema.then === 'function') {
    throw invalidArgument(`${role} is a promise, and stubs are needed at once. Await it before calling jsonSchema().`);
  }
  if (!validate) return jsonSchema;
  return describedSchema(jsonSchema as Json, async (value) => {
    const result = await validate(value);
    return result.success ? { value: result.value } : { issues: issuesOf(result.error) };
  });
}
