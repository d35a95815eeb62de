import { inSlices, type Steps } from '../slices.ts';
import { Writer } from '../wire/writer.ts';
import { DELIMITED, NODE, ValueTooLarge } from './arena.ts';
import type { Capture } from './capture.ts';
import { writePair } from './encode-leaves.ts';
import { Encoder } from './encode.ts';
import { shapeOf } from './shapes.ts';

const STEP_BYTES = 32 * 1024;
const STEP_ITEMS = 4096;
const STEP_CHARS = 256 * 1024;
const utf8 = new TextEncoder();

/** Gives the same bytes as `encodeValue`. @throws ValueTooLarge past `maxBytes`. */
export function encodeInSlices(capture: Capture, maxBytes: number, checkWanted: () => void): Promise<Uint8Array> {
  return inSlices(new StepEncoder(capture, maxBytes).steps(), checkWanted);
}

/** Takes the long containers a few parts at a time, and leaves all else to its base. */
class StepEncoder extends Encoder {
  readonly #capture: Capture;
  #lastBreak = 0;

  constructor(capture: Capture, maxBytes: number) {
    super(new Writer(), maxBytes);
    this.#capture = capture;
  }

  *steps(): Steps<Uint8Array> {
    yield* this.#long(this.#capture.value);
    return this.writer.take();
  }

  #isLong(value: unknown): value is object | string {
    if (typeof value === 'string') return value.length > STEP_CHARS;
    return typeof value === 'object' && this.#capture.long.has(value);
  }

  /** A part that has been written before adds no bytes, so parts are counted too. */
  #isBreakDue(parts: number): boolean {
    const isDue = parts % STEP_ITEMS === 0 || this.writer.length - this.#lastBreak > STEP_BYTES;
    if (isDue) this.#lastBreak = this.writer.length;
    return isDue;
  }

  *#long(value: object | string): Steps<number> {
    if (typeof value === 'string') return yield* this.#text(value);
    const shape = shapeOf(value);
    const objects = (this.objects ??= new Map<object, number>());
    if (!this.#capture.long.has(value) || typeof shape === 'object' || objects.has(value))
      return this.value(value, 0, false);
    let index: number;
    if (Array.isArray(value)) index = yield* this.#items(shape ? NODE.tuple : NODE.list, value);
    else if (value instanceof Set) index = yield* this.#items(shape ? NODE.frozenSet : NODE.set, value);
    else index = yield* this.#dict(value);
    objects.set(value, index);
    return index;
  }

  *#text(text: string): Steps<number> {
    const { writer } = this;
    const node = this.open(NODE.str, DELIMITED);
    const start = writer.open();
    for (let at = 0; at < text.length; yield) {
      const endsInPair = text.codePointAt(at + STEP_CHARS - 1)! > 0xffff;
      writer.append(utf8.encode(text.slice(at, (at += STEP_CHARS + Number(endsInPair)))));
      if (writer.length > this.maxBytes) throw new ValueTooLarge();
    }
    writer.close(start);
    return this.close(node);
  }

  *#items(field: number, items: Iterable<unknown>): Steps<number> {
    const indexes = new Writer();
    let parts = 0;
    for (const item of items) {
      indexes.uint(this.#isLong(item) ? yield* this.#long(item) : this.value(item, 0, false));
      if (this.#isBreakDue(++parts)) yield;
    }
    return this.message(field, [indexes.borrow()]);
  }

  *#dict(dict: object): Steps<number> {
    const pairs = new Writer();
    const isMap = dict instanceof Map;
    let parts = 0;
    for (const key of isMap ? (dict.keys() as Iterable<unknown>) : Object.keys(dict)) {
      const item: unknown = isMap ? dict.get(key) : (dict as Record<string, unknown>)[key as string];
      if (item === undefined && !isMap) continue;
      const keyIndex = isMap ? this.value(key, 0, true) : this.key(key as string);
      writePair(pairs, keyIndex, this.#isLong(item) ? yield* this.#long(item) : this.value(item, 0, false));
      if (this.#isBreakDue(++parts)) yield;
    }
    return this.message(NODE.dict, [], () => this.writer.append(pairs.borrow()));
  }
}
