import { checkOptions, invalidArgument, type OptionRule, RULES } from '@monty-sdk/base';
import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec';
import { CompiledSchema } from '../schema/compiled-schema.ts';
import type { JsonSchema, Schema } from '../schema/json-schema.ts';
import { type Field, mergeRecords, optionsOf, type Type } from '../schema/types.ts';
import { isForeign } from './foreign.ts';
import type { HostFunction, HostFunctionOptions, Result } from './host-function.ts';
import { distinctNames, parameterName } from './names.ts';

const NO_PROPERTIES = (): JsonSchema => ({ type: 'object', properties: {}, additionalProperties: false });
/** A Standard Schema, so that it does not load the validator of plain ones. */
const NO_INPUT: StandardSchemaV1 & StandardJSONSchemaV1 = {
  '~standard': {
    version: 1,
    vendor: 'monty-sdk',
    validate: () => ({ value: {} }),
    jsonSchema: { input: NO_PROPERTIES, output: NO_PROPERTIES },
  },
};
const SCHEMA_RULE: OptionRule = ['a schema', (value) => RULES.object[1](value) || typeof value === 'function'];

const FUNCTION_RULES: Record<keyof HostFunction, OptionRule> = {
  name: ['a line of 1 to 200 characters', (name) => typeof name === 'string' && /^.{1,200}$/.test(name)],
  description: RULES.string,
  input: SCHEMA_RULE,
  output: SCHEMA_RULE,
  awaitable: RULES.boolean,
  needsApproval: ['true, false or a function', (value) => ['boolean', 'function'].includes(typeof value)],
  handler: RULES.function,
};

export interface Parameter extends Field {
  /** The key in the schema, and so in the handler's arguments. */
  key: string;
  /** In Python. */
  name: string;
}

interface Signature {
  input: CompiledSchema;
  parameters: readonly Parameter[];
  byKeyword: ReadonlyMap<string, Parameter>;
  rest: Type | undefined;
}

/** Everything that is derived from a declaration. It is computed once, however many runtimes share the function. */
export class Definition {
  readonly declared: HostFunction<never, never>;
  /** Whether it is someone else's tool. Its schemas are then read on first use. */
  readonly isForeign: boolean;
  #signature: Signature | undefined;
  #output: CompiledSchema | undefined;

  constructor(declared: HostFunction<never, never>) {
    this.isForeign = isForeign(declared);
    checkOptions(this.isForeign ? withoutSchemas(declared) : declared, FUNCTION_RULES, 'hostFunction');
    const { name, handler } = declared;
    if (name === undefined) throw invalidArgument('A host function needs a name.');
    if (!handler) throw invalidArgument(`The host function "${name}" needs a handler.`);
    this.declared = declared;
    if (this.isForeign) return;
    // A mistake in the host's own schema is reported where it is declared.
    this.#read();
    this.#output = this.output;
  }

  get input(): CompiledSchema {
    return this.#read().input;
  }

  get output(): CompiledSchema | undefined {
    const { name, output } = this.declared;
    return output && (this.#output ??= CompiledSchema.of(output, `The output of "${name}"`, this.isForeign));
  }

  /** In positional order. */
  get parameters(): readonly Parameter[] {
    return this.#read().parameters;
  }

  /** By Python's name and by the schema's, which `**{'from': 1}` can give. */
  get byKeyword(): ReadonlyMap<string, Parameter> {
    return this.#read().byKeyword;
  }

  /** The type of `**kwargs`, if the schema allows keys that it does not list. */
  get rest(): Type | undefined {
    return this.#read().rest;
  }

  #read(): Signature {
    return (this.#signature ??= readSignature(this.declared, this.isForeign));
  }
}

function withoutSchemas(declared: HostFunction<never, never>): object {
  const keys = Object.keys(declared).filter((key) => key !== 'input' && key !== 'output');
  return Object.fromEntries(keys.map((key) => [key, declared[key as keyof HostFunction]]));
}

function readSignature({ name, input: schema = NO_INPUT }: HostFunction<never, never>, foreign: boolean): Signature {
  const input = CompiledSchema.of(schema, `The input of "${name}"`, foreign);
  const options = optionsOf(input.side('input').type);
  const records = options.filter((option) => option.kind === 'record');
  const takesAnything = options.some(({ kind }) => kind === 'any');
  if (records.length === 0 && !takesAnything && !foreign) {
    throw invalidArgument(`The input of "${name}" must describe an object, whose properties are the parameters.`);
  }
  const { fields, rest } = mergeRecords(records);
  const names = foreign ? distinctNames([...fields.keys()], parameterName) : undefined;
  const all = Array.from(fields, ([key, field]): Parameter => {
    const required = field.required && field.default === undefined;
    return { ...field, key, name: names?.get(key) ?? parameterName(key), required };
  });
  return {
    input,
    parameters: [...all.filter(({ required }) => required), ...all.filter(({ required }) => !required)],
    byKeyword: keywordTable(all, name),
    rest: takesAnything ? { kind: 'any' } : rest,
  };
}

function keywordTable(parameters: readonly Parameter[], owner: string): Map<string, Parameter> {
  const table = new Map<string, Parameter>();
  for (const parameter of parameters) {
    const other = table.get(parameter.name) ?? table.get(parameter.key);
    if (other) {
      const both = `The parameters "${other.key}" and "${parameter.key}" of "${owner}"`;
      throw invalidArgument(`${both} would both be ${parameter.name} in Python. Rename one.`);
    }
    table.set(parameter.name, parameter).set(parameter.key, parameter);
  }
  return table;
}

const definitions = new WeakMap<object, Definition>();

/** @throws MontyError `invalid-argument` */
export function definitionOf(declared: HostFunction<never, never>): Definition {
  if (typeof declared === 'function') {
    throw invalidArgument('A bare function has no name or schema. Wrap it: hostFunction({ name, input, handler }).');
  }
  if (!definitions.has(declared)) definitions.set(declared, new Definition(declared));
  return definitions.get(declared)!;
}

/**
 * Declares a function for Python. Its callable, validation, stub, prompt text and tool schema all come from this.
 *
 * @example
 * const add = hostFunction({
 *   name: 'add',
 *   input: z.object({ a: z.number(), b: z.number() }),
 *   handler: ({ a, b }) => a + b,
 * });
 */
export function hostFunction<
  Input extends Schema | undefined = undefined,
  Output extends Schema | undefined = undefined,
  Data = unknown,
  State = unknown,
  const Value extends Result<Output> = Result<Output>,
  TestData = Data,
  TestState = State,
>(
  options: HostFunctionOptions<Input, Output, Data, State, Value, TestData, TestState>,
): HostFunction<Data & TestData, State & TestState> {
  const declared = RULES.object[1](options) ? Object.freeze({ ...options }) : options;
  definitionOf(declared);
  return declared;
}
