import type { Schema } from '../schema/json-schema.ts';
import type { HostFunction, HostFunctionOptions } from './host-function.ts';

/** A symbol, so that it is no option of `hostFunction`, and still survives `{ ...declared }`. */
const FOREIGN = Symbol('foreign');

export interface ForeignFunctionOptions<Data = unknown> extends Pick<
  HostFunctionOptions<undefined, undefined, Data, unknown>,
  'name' | 'description' | 'needsApproval' | 'handler'
> {
  /** Each is called once, when the schema is first needed, so a large catalogue costs little to load. */
  input: () => Schema | undefined;
  output: () => Schema | undefined;
}

/**
 * Declares an awaitable function for a tool that someone else wrote and validates. Python's arguments and the tool's
 * result pass as they would in a direct call, and a name that clashes is respelt. `docs/adapters.md` has the rules.
 */
export function foreignFunction<Data = unknown>(options: ForeignFunctionOptions<Data>): HostFunction<Data> {
  const { input, output, ...others } = options;
  const schemas: Partial<Record<'input' | 'output', [Schema | undefined]>> = {};
  return Object.freeze({
    ...others,
    [FOREIGN]: true,
    awaitable: true,
    get input() {
      return (schemas.input ??= [input()])[0];
    },
    get output() {
      return (schemas.output ??= [output()])[0];
    },
  });
}

export function isForeign(declared: unknown): boolean {
  return declared instanceof Object && FOREIGN in declared;
}
