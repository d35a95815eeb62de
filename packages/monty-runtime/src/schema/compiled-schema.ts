import { invalidArgument, isPlainObject, isThenable, messageOf, shorten } from '@monty-sdk/base';
import { quote } from '@monty-sdk/core/internal';
import type { StandardSchemaV1 } from '@standard-schema/spec';
import { Conformer, type ConformRules, type Issue, pathText } from './conform.ts';
import { describer } from './describe.ts';
import { findRounded, stripped } from './foreign-result.ts';
import type { JsonSchema, Schema } from './json-schema.ts';
import { readType } from './read-type.ts';
import { sampleAlong } from './sample.ts';
import type { Type } from './types.ts';

export type Checked = { value: unknown; issues?: undefined } | { issues: Issue[] };

/** A function's result, on its way to the caller. */
export type CheckedResult = Checked & {
  /** Whether its issue is an integer that has lost digits. */
  isRounded?: boolean;
  /** How the result of someone else's tool differs from what it declares. */
  doubt?: Issue | undefined;
};

const MAX_ISSUES = 5;
/** A schema library builds an issue for every wrong item, and a script can pass a million of them in one line. */
const MAX_MISFITS = 1000;
const MAX_ISSUE_CHARS = 300;
const SHOWN_PATH_PARTS = 12;

/** One side of a schema: what it takes, or what it gives. */
export interface Side {
  json: JsonSchema;
  type: Type;
}

/** Loaded lazily. It is a tenth of the bundle, and those who use only Standard Schemas never need it. */
let plain: typeof import('./plain-validator.ts') | undefined;
/** Shared, since browsers settle separate imports of one module in any order. */
let loading: Promise<void> | undefined;

/** Returns a promise if the validator for plain schemas has yet to be loaded. */
export function loadPlainValidator(): Promise<void> | undefined {
  if (plain) return undefined;
  return (loading ??= import('./plain-validator.ts')
    .then((loaded) => void (plain = loaded))
    .finally(() => (loading = undefined)));
}

const compiled = { own: new WeakMap<object, CompiledSchema>(), foreign: new WeakMap<object, CompiledSchema>() };

/** A single interface for every kind of schema. Each part is computed once, when it is first needed. */
export class CompiledSchema {
  readonly #standard: StandardSchemaV1 | undefined;
  /** Someone else's tool checks its own input, and fills in its own defaults. */
  readonly #isForeign: boolean;
  readonly #describe: (side: 'input' | 'output') => JsonSchema;
  readonly #sides: { input?: Side; output?: Side } = {};
  #validatePlain: ((value: unknown, size: number) => Issue | undefined) | undefined;

  private constructor(schema: Schema, role: string, isForeign: boolean) {
    this.#isForeign = isForeign;
    if ('~standard' in schema) {
      this.#standard = schema as StandardSchemaV1;
      this.#describe = describer(this.#standard, role);
    } else {
      const json = copyOfPlain(schema, role);
      this.#describe = () => json;
    }
  }

  /** @param role What errors call it. */
  static of(schema: Schema, role: string, isForeign: boolean): CompiledSchema {
    const known = compiled[isForeign ? 'foreign' : 'own'];
    if (!known.has(schema)) known.set(schema, new CompiledSchema(schema, role, isForeign));
    return known.get(schema)!;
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
  checkArguments(given: unknown): Checked | Promise<Checked> {
    return this.#check(given, true);
  }

  checkResult(given: unknown): CheckedResult | Promise<CheckedResult> {
    return this.#isForeign ? this.#admit(given) : this.#check(given, false);
  }

  /**
   * Checks the answer to a deferred call. This is strict even for someone else's tool, since whoever answered can try
   * again.
   */
  checkAnswer(given: unknown): Checked | Promise<Checked> {
    return this.#check(given, false);
  }

  #check(
    given: unknown,
    isArguments: boolean,
    rules?: Pick<ConformRules, 'unfilled' | 'maxMisfits'>,
  ): CheckedResult | Promise<CheckedResult> {
    if (!this.#standard && !plain) return loadPlainValidator()!.then(() => this.#check(given, isArguments));
    const { json, type } = this.side('input');
    const fillsDefaults = !this.#standard && !this.#isForeign;
    const conformer = new Conformer({
      isArguments,
      fillsDefaults,
      keepsDigits: this.#isForeign,
      maxMisfits: MAX_MISFITS,
      ...rules,
    });
    const value = conformer.conform(given, type);
    if (conformer.refusal) return { issues: [{ path: [], message: conformer.refusal, isMistyped: false }] };
    if (conformer.rounded && !isArguments) return roundedAt(conformer.rounded);
    if (this.#standard && conformer.hasGivenUp) {
      return refusesToo(this.#standard, value, conformer.issue!).then((isRefused) =>
        isRefused ? { issues: [conformer.issue!] } : this.#check(given, isArguments, { maxMisfits: Infinity }),
      );
    }
    if (this.#standard) {
      const result = this.#standard['~standard'].validate(value);
      return isThenable(result) ? result.then((late) => read(late, conformer.issue)) : read(result, conformer.issue);
    }
    this.#validatePlain ??= plain!.plainValidator(json, this.#isForeign);
    const issue = conformer.issue ?? this.#validatePlain(value, conformer.visited);
    if (!issue) return { value };
    // If a default breaks its own schema, the caller cannot fix that. So check again without that default.
    const blamed = issue.path
      .map((_, at) => conformer.filled?.get(pathText(issue.path.slice(0, at + 1))))
      .find(Boolean);
    return blamed
      ? this.#check(given, isArguments, { unfilled: new Set(rules?.unfilled).add(blamed) })
      : { issues: [issue] };
  }

  /**
   * Accepts the result of someone else's tool even if it breaks the schema, as a direct call would. Only the fields
   * that the schema strips are removed.
   */
  async #admit(given: unknown): Promise<CheckedResult> {
    const { type } = this.side('output');
    const conformer = new Conformer({ isArguments: false, fillsDefaults: false, keepsDigits: true });
    const value = conformer.conform(given, type);
    const rounded = conformer.rounded ?? findRounded(given, type);
    if (rounded) return roundedAt(rounded);
    const doubt = conformer.issue;
    const standard = this.#standard?.['~standard'];
    if (!standard) return { value, doubt };
    // A transform may throw if the value has been transformed already.
    const parsed = await (async () => standard.validate(value))().catch(() => undefined);
    return { value: stripped(value, type, parsed?.issues ? undefined : parsed?.value), doubt };
  }
}

export function roundedAt(path: readonly PropertyKey[]): CheckedResult {
  const message =
    'it is an integer past 2^53, whose last digits JavaScript has lost. It must come as a string or a bigint';
  return { issues: [{ path, message, isMistyped: false }], isRounded: true };
}

/**
 * A schema may coerce a value that looks wrong to us. So we ask it about the first such value, using a small sample.
 */
async function refusesToo(schema: StandardSchemaV1, value: unknown, { path }: Issue): Promise<boolean> {
  const sample = sampleAlong(value, path);
  try {
    const { issues = [] } = await schema['~standard'].validate(sample.value);
    return issues.some((issue) => pathText(keysOf(issue)) === pathText(sample.path));
  } catch {
    // A transform threw because the sample lacks a part that it needs.
    return false;
  }
}

function keysOf({ path = [] }: StandardSchemaV1.Issue): PropertyKey[] {
  return Array.from(path, (part) => (typeof part === 'object' ? part.key : part));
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

/**
 * If we found the same fault, we use our own message. It names Python's types, while the library's names JavaScript's.
 */
function read(result: StandardSchemaV1.Result<unknown>, noticed: Issue | undefined): Checked {
  if (!result.issues) return { value: result.value };
  const issues = Array.from(result.issues.slice(0, MAX_ISSUES), (issue): Issue => {
    const keys = keysOf(issue);
    const isNoticed =
      noticed && keys.length === noticed.path.length && keys.every((key, at) => key === noticed.path[at]);
    return isNoticed ? noticed : { path: keys, message: issue.message, isMistyped: false };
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
