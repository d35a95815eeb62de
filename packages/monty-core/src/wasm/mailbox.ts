import { Patience } from '../pool/patience.ts';
import { copyStart } from '../wire/bytes.ts';

const REQUEST = 0;
const REPLY = 1;
const LENGTH = 2;
const HEADER_BYTES = 16;
const SLOT_BYTES = 64 * 1024;

/** The states of `REQUEST` and of `REPLY`. */
const AWAITED = 0;
const IN_SLOT = 1;
const BY_MESSAGE = 2;

/**
 * Shared memory for small requests and quick replies, which saves waking two threads on every host call.
 * Whatever is large or slow goes as a message instead.
 */
export class Mailbox {
  readonly buffer: SharedArrayBuffer;
  readonly #flags: Int32Array;
  readonly #slot: Uint8Array;
  readonly #patience: Patience;

  constructor(cores: number, buffer: SharedArrayBuffer = new SharedArrayBuffer(HEADER_BYTES + SLOT_BYTES)) {
    this.buffer = buffer;
    this.#flags = new Int32Array(buffer, 0, HEADER_BYTES / 4);
    this.#slot = new Uint8Array(buffer, HEADER_BYTES);
    this.#patience = new Patience(cores);
  }

  /** Called by the host. Returns the reply if it came at once. Otherwise the reply arrives as a message. */
  send(request: Uint8Array, post: (request: Uint8Array) => void): Uint8Array | undefined {
    const flags = this.#flags;
    const fits = this.#put(request);
    if (!fits) post(request);
    Atomics.store(flags, REPLY, AWAITED);
    Atomics.store(flags, REQUEST, fits ? IN_SLOT : BY_MESSAGE);
    Atomics.notify(flags, REQUEST);
    this.#spin(REPLY);
    return Atomics.compareExchange(flags, REPLY, AWAITED, BY_MESSAGE) === IN_SLOT ? this.#get() : undefined;
  }

  /** Called by the worker. Blocks until there is a request. Returns undefined if the request was sent as a message. */
  receive(): Uint8Array | undefined {
    const flags = this.#flags;
    this.#spin(REQUEST);
    while (Atomics.load(flags, REQUEST) === AWAITED) Atomics.wait(flags, REQUEST, AWAITED);
    return Atomics.exchange(flags, REQUEST, AWAITED) === IN_SLOT ? this.#get() : undefined;
  }

  /** Called by the worker. Returns whether the host will find the reply here. */
  reply(event: Uint8Array): boolean {
    const flags = this.#flags;
    if (Atomics.load(flags, REPLY) !== AWAITED || !this.#put(event)) return false;
    return Atomics.compareExchange(flags, REPLY, AWAITED, IN_SLOT) === AWAITED;
  }

  /**
   * Called by the worker before it posts a message. The reply then goes as a message too, so that it cannot arrive
   * first.
   */
  divert(): void {
    Atomics.store(this.#flags, REPLY, BY_MESSAGE);
  }

  #spin(flag: number): void {
    if (!this.#patience.shouldSpin()) return;
    const isAwaited = (): boolean => Atomics.load(this.#flags, flag) === AWAITED;
    const end = performance.now() + Patience.SPIN_MS;
    while (isAwaited() && performance.now() < end);
    this.#patience.spun(!isAwaited());
  }

  #put(bytes: Uint8Array): boolean {
    if (bytes.length > SLOT_BYTES) return false;
    this.#slot.set(bytes);
    this.#flags[LENGTH] = bytes.length;
    return true;
  }

  #get(): Uint8Array {
    return copyStart(this.#slot, this.#flags[LENGTH]!);
  }
}
