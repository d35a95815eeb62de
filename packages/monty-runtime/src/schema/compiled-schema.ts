import { invalidArgument, isPlainObject, isThenable, messageOf, shorten } from '@monty-sdk/base';
import { inSlices, quote, takeBreak } from '@monty-sdk/core/internal';
import type { StandardSchemaV1 } from '@standard-schema/spec';
import { andThen } from '../and-then.ts';
import { Conformer, type ConformRules, type Issue, pathText } from './conform.ts';
import { describer } from './describe.ts';
import { findRounded, stripped } from './foreign-result.ts';
import type { JsonSchema, Schema } from './json-schema.ts';
import type { PlainValidator } from './plain-validator.ts';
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

/**
 * Passing this lets a check take breaks for the event loop, so pass it only for a value that nobody else can change.
 * It is called after each break, and throws if the check is no longer wanted.
 */
export type Breaks = () => void;

type Rules = Pick<ConformRules, 'isArguments' | 'unfilled' | 'maxMisfits' | 'suspectsAfter'>;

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
  #plainValidator: PlainValidator | undefined;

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

  /** Converts and validates. It gives a promise only if it has to wait, or may take breaks. */
  checkArguments(given: unknown, breaks?: Breaks): Checked | Promise<Checked> {
    return this.#check(given, { isArguments: true }, breaks);
  }

  checkResult(given: unknown, breaks?: Breaks): CheckedResult | Promise<CheckedResult> {
    return this.#isForeign ? this.#admit(given, breaks) : this.#check(given, { isArguments: false }, breaks);
  }

  /**
   * Checks the answer to a deferred call. This is strict even for someone else's tool, since whoever answered can try
   * again.
   */
  checkAnswer(given: unknown): Checked | Promise<Checked> {
    return this.#check(given, { isArguments: false });
  }

  #check(given: unknown, rules: Rules, breaks?: Breaks): CheckedResult | Promise<CheckedResult> {
    const standard = this.#standard;
    if (!standard && !plain) return loadPlainValidator()!.then(() => this.#check(given, rules, breaks));
    const { json, type } = this.side('input');
    const conformer = new Conformer({
      fillsDefaults: !standard && !this.#isForeign,
      keepsDigits: this.#isForeign,
      maxMisfits: MAX_MISFITS,
      suspectsAfter: standard ? MAX_MISFITS : Infinity,
      ...rules,
    });
    const value = conformer.conform(given, type);
    if (conformer.refusal) return { issues: [{ path: [], message: conformer.refusal, isMistyped: false }] };
    if (conformer.rounded && !rules.isArguments) return roundedAt(conformer.rounded);
    const again = (changes: Partial<Rules>): CheckedResult | Promise<CheckedResult> =>
      this.#check(given, { ...rules, ...changes }, breaks);
    if (standard && conformer.hasGivenUp) {
      const { issue, suspect } = conformer;
      // Bounds were not checked on the first values, and the error should name the first that breaks one.
      if (!issue && rules.suspectsAfter === undefined) return again({ suspectsAfter: 0 });
      return andThen(refusalAt(standard, value, issue?.path ?? suspect!), (refusal) =>
        refusal ? { issues: [issue ?? refusal] } : again({ maxMisfits: Infinity, suspectsAfter: Infinity }),
      );
    }
    if (standard) {
      const validate = (): Checked | Promise<Checked> =>
        andThen(standard['~standard'].validate(value), (result) => read(result, conformer.issue));
      return breaks ? takeBreak(breaks).then(validate) : validate();
    }
    const validator = (this.#plainValidator ??= plain!.plainValidator(json, this.#isForeign));
    const size = conformer.visited;
    const found =
      conformer.issue ??
      (breaks ? inSlices(validator.checkInSteps(value, size), breaks) : validator.check(value, size));
    return andThen(found, (issue) => {
      if (!issue) return { value };
      // If a default breaks its own schema, the caller cannot fix that. So check again without that default.
      const blamed = issue.path
        .map((_, at) => conformer.filled?.get(pathText(issue.path.slice(0, at + 1))))
        .find(Boolean);
      return blamed ? again({ unfilled: new Set(rules.unfilled).add(blamed) }) : { issues: [issue] };
    });
  }

  /**
   * Accepts the result of someone else's tool even if it breaks the schema, as a direct call would. Only the fields
   * that the schema strips are removed.
   */
  async #admit(given: unknown, breaks: Breaks | undefined): Promise<CheckedResult> {
    const { type } = this.side('output');
    const conformer = new Conformer({ isArguments: false, fillsDefaults: false, keepsDigits: true });
    const value = conformer.conform(given, type);
    if (breaks) await takeBreak(breaks);
    const rounded = conformer.rounded ?? findRounded(given, type);
    if (rounded) return roundedAt(rounded);
    const doubt = conformer.issue;
    const standard = this.#standard?.['~standard'];
    if (!standard) return { value, doubt };
    if (breaks) await takeBreak(breaks);
    // A transform may throw if the value has been transformed already.
    const parsed = await (async () => standard.validate(value))().catch(() => undefined);
    if (breaks) await takeBreak(breaks);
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
function refusalAt(
  schema: StandardSchemaV1,
  value: unknown,
  path: readonly PropertyKey[],
): Issue | undefined | Promise<Issue | undefined> {
  const sample = sampleAlong(value, path);
  const refusalIn = ({ issues = [] }: StandardSchemaV1.Result<unknown>): Issue | undefined => {
    const found = issues.find((issue) => pathText(keysOf(issue)) === pathText(sample.path));
    return found && { path, message: found.message, isMistyped: false };
  };
  // A transform may throw because the sample lacks a part that it needs.
  try {
    const result = schema['~standard'].validate(sample.value);
    return isThenable(result) ? Promise.resolve(result).then(refusalIn, () => undefined) : refusalIn(result);
  } catch {
    return undefined;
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
