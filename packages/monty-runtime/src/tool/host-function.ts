import type { FileSystem } from '@monty-sdk/vfs';
import type { InputOf, OutputOf, Schema } from '../schema/json-schema.ts';

/** What a handler is told about the call that it serves. */
export interface HostContext<Data = unknown, State = unknown> {
  /** Fires if the run ends, or is cancelled, while the call is still open. */
  readonly signal: AbortSignal;
  /** The `id` of the run's handle. */
  readonly runId: string;
  /** Unique to this call, and the same before and after a pause, so it serves as an idempotency key. */
  readonly callId: string;
  /** Emits a `call-progress` event. */
  readonly progress: (text: string) => void;
  /** Adds to the run's `outputs`, as Python's `display` does: image bytes, MCP content blocks, rows or text. */
  readonly display: (value: unknown) => void;
  /**
   * Call this in a handler whose result will come later, as the `{ value }` of a decision. The run pauses once the
   * handler has returned, and the handler is not called again.
   * @param note JSON, for whoever will answer.
   */
  readonly defer: (note?: unknown) => never;
  /** The files that the script sees. */
  readonly fs: FileSystem;
  /** The `data` option of the run, or else of the runtime. It is never stored, and Python never sees it. */
  readonly data: Data;
  /** What the `onAttach` of the function's extension gave for this runtime. */
  readonly state: State;
}

/** A result may hold a `Date` wherever the schema declares any string. */
export type Returned<T> = unknown extends T
  ? unknown
  : T extends string
    ? T | (string extends T ? Date : never)
    : T extends Date | Uint8Array | ReadonlySet<unknown> | ReadonlyMap<unknown, unknown>
      ? T
      : T extends object
        ? { readonly [Key in keyof T]: Returned<T[Key]> }
        : T;

type Arguments<Input> = OutputOf<Input, Record<string, unknown>>;
export type Result<Output> = Returned<InputOf<Output, unknown>>;

/**
 * The last three type parameters only guide inference: `Value` keeps the literals and tuples that a handler returns,
 * and a `needsApproval` with no annotation must not settle the handler's `Data` as `unknown`.
 */
export interface HostFunctionOptions<
  Input,
  Output,
  Data,
  State,
  Value = Result<Output>,
  TestData = Data,
  TestState = State,
> {
  /** Any text. Python gets the nearest name that it can spell: `get-user` is `get_user`, and `open` is `open_`. */
  name: string;
  /** For the model. It becomes the docstring. */
  description?: string;
  /** The parameters, as the schema of an object. Default: none. */
  input?: Input;
  /** The schema of the result. Python gets the parsed value, so it never sees a field that the schema strips. */
  output?: Output;
  /** Declares it `async def`: Python must await it, and calls overlap under `asyncio.gather`. Default: false. */
  awaitable?: boolean;
  /**
   * Whether a person must approve each call first: `true`, or a function of the validated arguments. Default: false.
   */
  needsApproval?:
    | boolean
    | ((args: Arguments<NoInfer<Input>>, context: HostContext<TestData, TestState>) => boolean | PromiseLike<boolean>);
  handler: (args: Arguments<NoInfer<Input>>, context: HostContext<Data, State>) => Value | PromiseLike<Value>;
}

/** A function that Python can call. It is only a definition, which any number of runtimes can share. */
export interface HostFunction<Data = unknown, State = unknown> {
  readonly name: string;
  readonly description?: string;
  readonly input?: Schema;
  readonly output?: Schema;
  readonly awaitable?: boolean;
  readonly needsApproval?:
    | boolean
    | ((args: never, context: HostContext<Data, State>) => boolean | PromiseLike<boolean>);
  readonly handler: (args: never, context: HostContext<Data, State>) => unknown;
}

/** A function as MCP lists it. */
export interface HostFunctionSchema {
  /** As declared, after its extension's namespace and an underscore. */
  name: string;
  description: string;
  inputSchema: { type: 'object'; [keyword: string]: unknown };
  outputSchema?: { [keyword: string]: unknown };
}
