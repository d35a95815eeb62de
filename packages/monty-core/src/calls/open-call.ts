import { isPlainObject, PythonError } from '@monty-sdk/base';
import type { Interrupt } from '../interrupt.ts';
import { decodeInSlices, decodeValue } from '../values/decode.ts';
import type { MontyValue } from '../values/types.ts';
import { MalformedError } from '../wire/reader.ts';
import type { HostCall } from './calls.ts';

/** A call that has no answer yet. Stored snapshots hold these, so the shape is fixed. */
export interface CallRecord {
  id: number;
  name: string;
  arguments: Uint8Array;
  isOs: boolean;
  note?: Uint8Array;
}

export class OpenCall implements HostCall {
  readonly id: number;
  readonly name: string;
  readonly args: MontyValue[];
  readonly kwargs: Record<string, MontyValue>;
  isShielded: boolean = false;
  declare holdRun?: HostCall['holdRun'];
  readonly #record: CallRecord;
  #controller: AbortController | undefined;

  /** @throws PythonError if the arguments did not arrive whole, since no function may act on a part of them. */
  constructor(
    record: CallRecord,
    maxBytes: number,
    parts: MontyValue = decodeValue(record.arguments, { maxBytes, onCutOff: refuseCutOff }),
  ) {
    if (!Array.isArray(parts) || !Array.isArray(parts[0]) || !isPlainObject(parts[1])) {
      throw new MalformedError('a call has no arguments');
    }
    this.id = record.id;
    this.name = record.name;
    this.args = parts[0];
    this.kwargs = parts[1] as Record<string, MontyValue>;
    this.#record = record;
  }

  /** For large arguments. It rejects with what the constructor would throw. */
  static async inSlices(record: CallRecord, maxBytes: number, interrupt: Interrupt): Promise<OpenCall> {
    const parts = await decodeInSlices(record.arguments, { maxBytes, onCutOff: refuseCutOff }, interrupt);
    return new OpenCall(record, maxBytes, parts);
  }

  get note(): Uint8Array | undefined {
    return this.#record.note;
  }

  get byteLength(): number {
    return this.#record.arguments.length;
  }

  /** Made on demand, since that costs about as much as all the rest of a call. */
  get signal(): AbortSignal {
    return (this.#controller ??= new AbortController()).signal;
  }

  /** Whether anyone has asked for the signal. */
  get isWatched(): boolean {
    return this.#controller !== undefined;
  }

  exact(): { args: MontyValue[]; kwargs: Map<string, MontyValue> } {
    const [args, kwargs] = decodeValue(this.#record.arguments, { exact: true }) as [
      MontyValue[],
      Map<string, MontyValue>,
    ];
    return { args, kwargs };
  }

  abort(reason: unknown): void {
    (this.#controller ??= new AbortController()).abort(reason);
  }
}

function refuseCutOff(): never {
  throw new PythonError('RecursionError', 'an argument is nested too deeply to be passed to the host');
}
