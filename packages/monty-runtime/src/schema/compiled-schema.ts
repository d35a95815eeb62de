import { invalidArgument, isPlainObject, isThenable, messageOf, shorten } from '@monty-sdk/base';
import { quote } from '@monty-sdk/core/internal';
import type { StandardSchemaV1 } from '@standard-schema/spec';
import { Conformer, type Issue } from './conform.ts';
import { describer } from './describe.ts';
import type { JsonSchema, Schema } from './json-schema.ts';
import { readType } from './read-type.ts';
import type { Type } from './types.ts';

export type Checked = { value: unknown; issues?: undefined } | { issues: Issue[] };

const MAX_ISSUES = 5;
const MAX_ISSUE_CHARS = 300;
const SHOWN_PATH_PARTS = 12;

/** One side of a schema: what it takes, or what it gives. */
export interface Side {
  json: JsonSchema;
  type: Type;
}

/** A tenth of the bundle, which those who use only Standard Schemas never load. */
let plain: typeof import('./plain-validator.ts') | undefined;
/** Shared, since browsers settle separate imports of one module in any order. */
let loading: Promise<void> | undefined;

/** Gives a promise unless the validator of plain schemas is here. */
export function loadPlainValidator(): Promise<void> | undefined {
  if (plain) return undefined;
  return (loading ??= import('./plain-validator.ts')
    .then((loaded) => void (plain = loaded))
    .finally(() => (loading = undefined)));
}

const compiled = new WeakMap<object, CompiledSchema>();

/** Any kind of schema behind one face. Each part is worked out when it is first needed, and once. */
export class CompiledSchema {
  readonly #standard: StandardSchemaV1 | undefined;
  readonly #describe: (side: 'input' | 'output') => JsonSchema;
  readonly #sides: { input?: Side; output?: Side } = {};
  #validatePlain: ((value: unknown, size: number) => Issue | undefined) | undefined;

  private constructor(schema: Schema, role: string) {
    if ('~standard' in schema) {
      this.#standard = schema as StandardSchemaV1;
      this.#describe = describer(this.#standard, role);
    } else {
      const json = copyOfPlain(schema, role);
      this.#describe = () => json;
    }
  }

  /** @param role What errors call it. */
  static of(schema: Schema, role: string): CompiledSchema {
    if (!compiled.has(schema)) compiled.set(schema, new CompiledSchema(schema, role));
    return compiled.get(schema)!;
  }

  get isPlain(): boolean {
    return !this.#standard;
  }

  side(name: 'input' | 'output'): Side {
    const key = this.#standard ? name : 'input';
    const json = this.#sides[key] ? undefined : this.#describe(key);
    if (json) this.#sides[key] = { json, type: readType(json) };
    return this.#sides[key]!;
  }

  /** Converts and validates. It gives a promise only if it has to wait. */
  check(given: unknown, isArguments: boolean): Checked | Promise<Checked> {
    const { type } = this.side('input');
    const conformer = new Conformer({ isArguments, fillsDefaults: !this.#standard });
    const value = conformer.conform(given, type);
    if (conformer.refusal) return { issues: [{ path: [], message: conformer.refusal, isMistyped: false }] };
    if (!this.#standard)
      return conformer.issue ? { issues: [conformer.issue] } : this.#checkPlain(value, conformer.visited);
    const result = this.#standard['~standard'].validate(value);
    return isThenable(result) ? result.then((late) => read(late, conformer.issue)) : read(result, conformer.issue);
  }

  #checkPlain(value: unknown, size: number): Checked | Promise<Checked> {
    if (!plain) return loadPlainValidator()!.then(() => this.#checkPlain(value, size));
    const issue = (this.#validatePlain ??= plain.plainValidator(this.side('input').json))(value, size);
    return issue ? { issues: [issue] } : { value };
  }
}

function copyOfPlain(schema: object, role: string): JsonSchema {
  const isStandard = (value: unknown): boolean => value instanceof Object && '~standard' in value;
  if (!isPlainObject(schema)) throw invalidArgument(`${role} must be a Standard Schema or a plain JSON Schema.`);
  if (Object.values(schema).some(isStandard)) {
    throw invalidArgument(`${role} is an object of schemas. Make it one schema, as in z.object({ … }).`);
  }
  try {
    return JSON.parse(JSON.stringify(schema)) as JsonSchema;
  } catch (error) {
    throw invalidArgument(`${role} is not JSON: ${messageOf(error)}`);
  }
}

/** Where we noticed the same fault, our words are used: they name Python's types, and the library's JavaScript's. */
function read(result: StandardSchemaV1.Result<unknown>, noticed: Issue | undefined): Checked {
  if (!result.issues) return { value: result.value };
  const issues = Array.from(result.issues.slice(0, MAX_ISSUES), ({ path = [], message }): Issue => {
    const keys = Array.from(path, (part) => (typeof part === 'object' ? part.key : part));
    const isNoticed =
      noticed && keys.length === noticed.path.length && keys.every((key, at) => key === noticed.path[at]);
    return isNoticed ? noticed : { path: keys, message, isMistyped: false };
  });
  return { issues: [...new Set(issues)] };
}

/** @param rootName Names the first key of a path, as a parameter. Without it, paths start at `result`. */
export function issuesText(issues: readonly Issue[], rootName?: (key: string) => string): string {
  const subscript = (key: PropertyKey): string =>
    `[${typeof key === 'number' ? key : quote(shorten(String(key), 40))}]`;
  return issues
    .map(({ path, message }) => {
      const keys = path.slice(0, SHOWN_PATH_PARTS);
      const root = !rootName ? 'result' : keys.length > 0 ? rootName(String(keys.shift())) : 'arguments';
      return `${shorten(root, 60)}${keys.map(subscript).join('')}: ${shorten(message, MAX_ISSUE_CHARS)}`;
    })
    .join('; ');
}
