import { MontyError } from '@monty-sdk/base';
import type { Interrupt } from '../interrupt.ts';
import { inSlices, type Steps } from '../slices.ts';
import { MalformedError } from '../wire/reader.ts';
import { NODE, ValueTooLarge } from './arena.ts';
import { Collisions, mayCollide } from './collisions.ts';
import { FIRST_KEYS, noteFirstKeys } from './first-keys.ts';
import { type Dict, findItems, findNode, NodeReader } from './node-reader.ts';
import { withShape } from './shapes.ts';
import { type MontyValue, PyOpaque } from './types.ts';

/** The interpreter stops at its recursion limit, so only a broken worker sends more. */
const MAX_DEPTH = 1100;
/** What the interpreter writes in place of whatever lies deeper than it can go. */
const CUT_OFF = '<deeply nested>';
const STEP_BYTES = 32 * 1024;
const LARGE_BYTES = 4 * STEP_BYTES;
const PAGE_BITS = 14;
const PAGE_MASK = (1 << PAGE_BITS) - 1;
/** A page holds the value, the size and the depth of each node, in turn. */
const SLOTS = 3;

export interface DecodeOptions {
  /** The most that the value may take with each shared part counted every time that it appears. */
  maxBytes?: number;
  /** Keeps what plain JavaScript loses: a whole float is a `PyFloat`, and every dict a `Map`. */
  exact?: boolean;
  /** Called if the interpreter left out a part that was nested too deeply. */
  onCutOff?: () => void;
}

export function decodeValue(bytes: Uint8Array, options: DecodeOptions = {}): MontyValue {
  try {
    return new Decoder(bytes, options).read();
  } catch (error) {
    throw asMalformed(error);
  }
}

/** Whether decoding it all at once could hold up the host. */
export function isLarge(bytes: Uint8Array): boolean {
  return bytes.length > LARGE_BYTES;
}

export function decodeInSlices(bytes: Uint8Array, options: DecodeOptions, interrupt: Interrupt): Promise<MontyValue> {
  return inSlices(new Decoder(bytes, options).steps(), () => interrupt.throwIfStopped());
}

/** The value classes refuse a date or a decimal that cannot exist. */
function asMalformed(error: unknown): unknown {
  return error instanceof MontyError ? new MalformedError(error.message) : error;
}

/** Reads every node, in order, and trusts none. */
class Decoder extends NodeReader {
  readonly #maxBytes: number;
  readonly #onCutOff: (() => void) | undefined;
  /** The nodes read so far. A single array of millions would be copied whole each time it grew. */
  readonly #pages: MontyValue[][] = [[]];
  #count = 0;
  #collisions: Collisions | undefined;
  /** The depth of the node that is being read. */
  #depth = 0;
  /** The first keys of the long dict that is being read. */
  #firstKeys: MontyValue[] | undefined;

  constructor(bytes: Uint8Array, { maxBytes = Infinity, exact = false, onCutOff }: DecodeOptions) {
    super(bytes, exact);
    this.#maxBytes = maxBytes;
    this.#onCutOff = onCutOff;
  }

  read(): MontyValue {
    this.#readNodes(this.reader.bytes.length);
    return this.#root();
  }

  *steps(): Steps<MontyValue> {
    const { reader } = this;
    try {
      while (reader.position < reader.bytes.length) {
        const end = this.#readNodes(STEP_BYTES);
        if (end !== undefined) this.#add(yield* this.#longNode(reader.uint() >>> 3), end);
        yield;
      }
      return this.#root();
    } catch (error) {
      throw asMalformed(error);
    }
  }

  /** Reads about so many bytes. It stops inside a node that is itself longer, and then gives where that ends. */
  #readNodes(bytes: number): number | undefined {
    const { reader } = this;
    for (const stop = reader.position + bytes; reader.position < stop && findNode(reader);) {
      const end = reader.end();
      this.size = end - reader.position;
      this.#depth = 0;
      if (this.size > bytes) return end;
      this.#add(this.node(reader.uint() >>> 3), end);
    }
    return undefined;
  }

  #add(value: MontyValue, end: number): void {
    if (this.reader.position !== end) throw new MalformedError('a node does not fill its length');
    if (this.size > this.#maxBytes) throw new ValueTooLarge();
    if (this.#depth > MAX_DEPTH) throw new MalformedError('a value is nested too deeply');
    this.#pages[this.#count >>> PAGE_BITS]!.push(value, this.size, this.#depth + 1);
    if ((++this.#count & PAGE_MASK) === 0) this.#pages.push([]);
  }

  #root(): MontyValue {
    if (this.#count === 0) throw new MalformedError('a value has no nodes');
    return this.valueAt(this.#count - 1);
  }

  #pageOf(index: number): MontyValue[] {
    if (index >= 0 && index < this.#count) return this.#pages[index >>> PAGE_BITS]!;
    throw new MalformedError('a node holds one that does not come before it');
  }

  protected override leaf(field: number): MontyValue {
    const leaf = super.leaf(field);
    if (leaf instanceof PyOpaque && leaf.repr === CUT_OFF) this.#onCutOff?.();
    return leaf;
  }

  protected valueAt(index: number): MontyValue {
    return this.#pageOf(index)[(index & PAGE_MASK) * SLOTS]!;
  }

  protected child(index: number): MontyValue {
    const page = this.#pageOf(index);
    const at = (index & PAGE_MASK) * SLOTS;
    this.size += page[at + 1] as number;
    this.#depth = Math.max(this.#depth, page[at + 2] as number);
    return page[at]!;
  }

  protected key(index: number): MontyValue {
    const before = this.size;
    const key = this.child(index);
    if (mayCollide(key)) (this.#collisions ??= new Collisions()).add(key, this.size - before, this.#count);
    if (this.#firstKeys && this.#firstKeys.length < FIRST_KEYS) this.#firstKeys.push(key);
    return key;
  }

  *#longNode(field: number): Steps<MontyValue> {
    const { reader } = this;
    switch (field) {
      case NODE.str: {
        let text = '';
        for (const end = reader.end(); reader.position < end; yield) {
          const stop = reader.position + STEP_BYTES;
          text += reader.textUpTo(stop < end ? reader.characterAt(stop) : end);
        }
        return text;
      }
      case NODE.list:
      case NODE.tuple: {
        const items: MontyValue[] = [];
        for (const end = findItems(reader); reader.position < end; yield) this.addItems(reader, this.#stop(end), items);
        return field === NODE.tuple ? withShape(items, 'tuple') : items;
      }
      case NODE.set:
      case NODE.frozenSet: {
        const members = new Set<MontyValue>();
        for (const end = findItems(reader); reader.position < end; yield) this.addMembers(this.#stop(end), members);
        return field === NODE.frozenSet ? withShape(members, 'frozenset') : members;
      }
      case NODE.dict:
        return yield* this.#longDict(reader.end(), this.isExact ? new Map() : {});
      default:
        return this.node(field);
    }
  }

  *#longDict(end: number, dict: Dict): Steps<Dict> {
    const { reader, size } = this;
    const start = reader.position;
    const keys: MontyValue[] = (this.#firstKeys = []);
    for (; reader.position < end; yield) {
      if (this.addPairs(reader, this.#stop(end), dict)) continue;
      reader.position = start;
      this.size = size;
      return yield* this.#longDict(end, new Map());
    }
    this.#firstKeys = undefined;
    if (keys.length === FIRST_KEYS && !(dict instanceof Map)) noteFirstKeys(dict, keys as string[]);
    return dict;
  }

  #stop(end: number): number {
    return Math.min(end, this.reader.position + STEP_BYTES);
  }
}
