import { shorten } from '@monty-sdk/base';
import {
  decodeEvent,
  encodeRequest,
  encodeValue,
  EngineWorker,
  type Interrupt,
  LimitExceeded,
  MalformedError,
  type MontyCoreBindings,
  Reader,
  type Reply,
  type TurnRequest,
  WorkerLost,
  Writer,
} from '@monty-sdk/core/for-engines';
import type { Packages } from './packages/packages.ts';
import type { Place } from './place.ts';
import { COMMAND, EVENT, GREETING, type Kit } from './protocol.ts';

const MIB = 1024 * 1024;
/** Room in an event for its envelope and a traceback, or for a piece of a checkpoint. */
const EVENT_SLACK_BYTES = 16 * MIB;
/** For starting libraries, and saving or loading a session. None of that is on the script's clock. */
const COMMAND_MS = 120_000;
/** Extra time for copying a value, which is our overhead and not the script's. */
const CROSSING_MS_PER_MIB = 100;
/** What the whole process may hold: the interpreter and its libraries, and the session with its open files and a checkpoint. */
const BASE_BYTES = 1024 * MIB;
const COPIES_OF_SESSION = 3;
const MAX_IMAGE_BYTES = 256 * MIB;
const MAX_WARNINGS = 10;
const MAX_WARNING_CHARS = 4000;
const REMEDY = 'docs/cpython.md says what CPython needs.';

type Listeners = Pick<TurnRequest, 'onPrint' | 'onWarning'> & { onChunk?: (chunk: Uint8Array) => void };

/**
 * The host's end of one confined interpreter. It trusts nothing that it is sent, and enforces the time limit itself.
 */
export class Guest {
  /** The modules that it has been asked to load. */
  readonly preloaded: Set<string> = new Set();
  onEnd: (() => void) | undefined;
  readonly #worker = new EngineWorker(() => this.onEnd?.());
  readonly #packages: Packages;
  readonly #sentWheels = new Set<string>();
  #bindings: MontyCoreBindings | undefined;
  #memoryBytes = Infinity;

  constructor(packages: Packages) {
    this.#packages = packages;
  }

  get alive(): boolean {
    return this.#worker.alive;
  }

  /** @throws MontyError `engine-unavailable` or `missing-dependency` */
  start(place: Place, kit: Kit): Promise<void> {
    const connect = place.connector(() => this.#maxBytes);
    const sendKit: typeof connect = async (listener) => {
      const bindings = (this.#bindings = await connect(listener));
      for (const part of [...[...kit].flat(), '']) {
        bindings.send(typeof part === 'string' ? new TextEncoder().encode(part) : part, 0);
      }
      return bindings;
    };
    return this.#worker.start({ connect: sendKit, greeting: GREETING, remedy: REMEDY });
  }

  /** Only for a guest whose kit had no image. */
  async takeImage(): Promise<Uint8Array> {
    const turn = { timeoutMs: COMMAND_MS, maxEventBytes: MAX_IMAGE_BYTES, read: (image: Uint8Array) => image };
    return this.#worker.exchange(new Uint8Array(), turn);
  }

  async turn(request: TurnRequest): Promise<Reply> {
    const { action, budget, interrupt } = request;
    const bytes = encodeRequest('keep', budget, action);
    const timeoutMs = budget.cpuMs + (bytes.length / MIB) * CROSSING_MS_PER_MIB;
    const maxEventBytes = EVENT_SLACK_BYTES + Math.max(budget.valueBytes, budget.streamBytes, 2 * budget.tailBytes);
    // Only a script's budget counts here. A query about the session has its own, which says nothing of the session's
    // size.
    if (action.kind === 'feed') this.#memoryBytes = budget.memoryBytes;
    const startedAt = performance.now();
    try {
      const reply = await this.#exchange(bytes, timeoutMs, maxEventBytes, interrupt, request);
      return { ...reply, cpuMs: performance.now() - startedAt };
    } catch (stop) {
      if (stop instanceof WorkerLost && stop.end.outOfMemory) request.onGrowth?.(budget.memoryBytes + 1);
      throw stop;
    }
  }

  /** Work of our own in the guest. @throws MalformedError with the guest's reason, if it refuses. */
  async command(name: string, argument: unknown, interrupt?: Interrupt, listeners: Listeners = {}): Promise<void> {
    const request = new Writer().byte(COMMAND).text(name).blob(encodeValue(argument, name)).borrow();
    const { body } = await this.#exchange(request, COMMAND_MS, EVENT_SLACK_BYTES, interrupt, listeners);
    if (body.kind === 'limit') throw new LimitExceeded(body.limit);
    if (body.kind !== 'value') throw new MalformedError(body.kind === 'refused' ? body.message : 'it gave no answer');
  }

  async preload(module: string, interrupt?: Interrupt): Promise<void> {
    this.preloaded.add(module);
    await this.command('preload', module, interrupt);
  }

  /** The bytes are a pickle, which the host never opens. */
  dump(interrupt?: Interrupt): Promise<Uint8Array> {
    return this.collect('dump', interrupt);
  }

  /** A command that answers in pieces. */
  async collect(name: string, interrupt?: Interrupt): Promise<Uint8Array> {
    let [chunks, length]: [Uint8Array[], number] = [[], 0];
    const onChunk = (chunk: Uint8Array): void => {
      if (chunk.length === 0) [chunks, length] = [[], 0];
      else chunks.push(chunk);
      if ((length += chunk.length) > this.#maxBytes) throw new MalformedError('its checkpoint is too large');
    };
    await this.command(name, null, interrupt, { onChunk });
    const checkpoint = new Uint8Array(length);
    chunks.reduce((at, chunk) => (checkpoint.set(chunk, at), at + chunk.length), 0);
    return checkpoint;
  }

  kill(reason: unknown = new WorkerLost({ reason: 'it was shut down' })): Promise<void> {
    return this.#worker.kill(reason);
  }

  get #maxBytes(): number {
    return BASE_BYTES + COPIES_OF_SESSION * this.#memoryBytes;
  }

  async #exchange(
    request: Uint8Array,
    timeoutMs: number,
    maxEventBytes: number,
    interrupt: Interrupt | undefined,
    { onPrint, onWarning, onChunk }: Listeners,
  ): Promise<Reply> {
    let warnings = 0;
    const read = (bytes: Uint8Array): Reply | undefined => {
      const reader = new Reader(bytes);
      switch (reader.byte()) {
        case EVENT.chunk:
          onChunk?.(bytes.subarray(1));
          return undefined;
        case EVENT.wantWheel:
          return this.#sendWheel(reader.text(), maxEventBytes);
        case EVENT.outOfMemory:
          return void this.kill(new WorkerLost({ reason: 'it used too much memory', outOfMemory: true }));
        case EVENT.warning: {
          const [rule, message] = [shorten(reader.text(), 100), shorten(reader.text(), MAX_WARNING_CHARS)];
          if (++warnings <= MAX_WARNINGS) onWarning?.(rule, message);
          return undefined;
        }
      }
      const event = decodeEvent(bytes);
      if (event.kind === 'print') onPrint?.(event);
      return event.kind === 'reply' ? event : undefined;
    };
    return this.#worker.exchange(request, { timeoutMs, maxEventBytes, interrupt, read });
  }

  /** Each wheel is sent only once, so that a guest cannot fill the host's buffers by asking and never reading. */
  #sendWheel(file: string, maxEventBytes: number): undefined {
    if (this.#sentWheels.has(file)) throw new MalformedError('it asked for a wheel twice');
    this.#sentWheels.add(file);
    this.#packages.read(file).then(
      (bytes) => (bytes ? this.#bindings!.send(bytes, maxEventBytes) : void this.kill()),
      (error: unknown) => this.kill(error),
    );
  }
}
