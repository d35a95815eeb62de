import type { FileSystem } from '@monty-sdk/vfs';
import type { HostContext } from '../tool/host-function.ts';

/** The context of a call from Python. Its signal is made only if it is read, since that costs as much as the call. */
export class CallContext implements HostContext {
  declare readonly signal: AbortSignal;
  readonly runId: string;
  readonly callId: string;
  readonly progress: (text: string) => void;
  readonly display: (value: unknown) => void;
  readonly defer: HostContext['defer'];
  readonly fs: FileSystem;
  readonly data: unknown;
  readonly state: unknown;
  readonly #call: { readonly signal: AbortSignal };

  /** An own property, so that `{ ...context }` has it too. A getter in an object literal is many times slower. */
  static readonly #SIGNAL: PropertyDescriptor = {
    enumerable: true,
    get(this: CallContext) {
      return this.#call.signal;
    },
  };

  constructor(call: { readonly signal: AbortSignal }, parts: Omit<HostContext, 'signal'>) {
    this.#call = call;
    this.runId = parts.runId;
    this.callId = parts.callId;
    this.progress = parts.progress;
    this.display = parts.display;
    this.defer = parts.defer;
    this.fs = parts.fs;
    this.data = parts.data;
    this.state = parts.state;
    Object.defineProperty(this, 'signal', CallContext.#SIGNAL);
  }
}
