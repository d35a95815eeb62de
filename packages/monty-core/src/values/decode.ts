import { MontyError, setOwn } from '@monty-sdk/base';
import { MalformedError, Reader } from '../wire/reader.ts';
import { DELIMITED, NODE, tag, ValueTooLarge, VARINT } from './arena.ts';
import { Collisions, mayCollide } from './collisions.ts';
import { Fields, readLeaf } from './decode-leaves.ts';
import { withShape } from './shapes.ts';
import { type MontyValue, PyFloat, PyInstance, PyOpaque } from './types.ts';

/** The interpreter stops at its recursion limit, so only a broken worker sends more. */
const MAX_DEPTH = 1100;
/** What the interpreter writes in place of whatever lies deeper than it can go. */
const CUT_OFF = '<deeply nested>';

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
    // The value classes refuse a date or a decimal that cannot exist.
    throw error instanceof MontyError ? new MalformedError(error.message) : error;
  }
}

class Decoder {
  readonly #reader: Reader;
  readonly #options: DecodeOptions;
  readonly #values: MontyValue[] = [];
  readonly #sizes: number[] = [];
  readonly #depths: number[] = [];
  #classNames: Map<number, string> | undefined;
  #collisions: Collisions | undefined;
  /** The size of the node that is being read. */
  #size = 0;
  #depth = 0;

  constructor(bytes: Uint8Array, options: DecodeOptions) {
    this.#reader = new Reader(bytes);
    this.#options = options;
  }

  read(): MontyValue {
    const reader = this.#reader;
    const maxBytes = this.#options.maxBytes ?? Infinity;
    while (reader.position < reader.bytes.length) {
      const key = reader.byte();
      if (key === tag(1, VARINT)) {
        reader.uint();
        continue;
      }
      if (key !== tag(2, DELIMITED)) throw new MalformedError('a value has an unknown field');
      const end = reader.end();
      this.#size = end - reader.position;
      this.#depth = 0;
      const value = this.#node(reader.uint() >>> 3);
      if (reader.position !== end) throw new MalformedError('a node does not fill its length');
      if (this.#size > maxBytes) throw new ValueTooLarge();
      if (this.#depth > MAX_DEPTH) throw new MalformedError('a value is nested too deeply');
      this.#values.push(value);
      this.#sizes.push(this.#size);
      this.#depths.push(this.#depth + 1);
    }
    const root = this.#values.at(-1);
    if (root === undefined) throw new MalformedError('a value has no nodes');
    return root;
  }

  #node(field: number): MontyValue {
    const reader = this.#reader;
    switch (field) {
      case NODE.str:
        return reader.text();
      case NODE.int:
        return this.#int();
      case NODE.float: {
        const value = reader.float();
        return this.#options.exact && Number.isInteger(value) ? (new PyFloat(value) as never) : value;
      }
      case NODE.boolean:
        return reader.flag();
      case NODE.none:
        reader.end();
        return null;
      case NODE.list:
        return this.#items(reader);
      case NODE.tuple:
        return withShape(this.#items(reader), 'tuple');
      case NODE.set:
        return new Set(this.#items(reader, true));
      case NODE.frozenSet:
        return withShape(new Set(this.#items(reader, true)), 'frozenset');
      case NODE.dict:
        return this.#dict(reader, reader.end(), this.#options.exact === true);
      case NODE.namedTuple:
        return this.#namedTuple(new Fields(reader));
      case NODE.type: {
        const name = new Fields(reader).text(1) ?? '';
        (this.#classNames ??= new Map()).set(this.#values.length, name);
        return new PyOpaque(`<class '${name}'>`);
      }
      case NODE.instance:
        return this.#instance(new Fields(reader));
      default: {
        const leaf = readLeaf(field, reader);
        if (leaf instanceof PyOpaque && leaf.repr === CUT_OFF) this.#options.onCutOff?.();
        return leaf;
      }
    }
  }

  #int(): number | bigint {
    const reader = this.#reader;
    const start = reader.position;
    const zigzag = reader.uint();
    if (zigzag < Number.MAX_SAFE_INTEGER) return zigzag % 2 ? -(zigzag + 1) / 2 : zigzag / 2;
    reader.position = start;
    const wide = reader.bigUint();
    const value = wide & 1n ? -(wide + 1n) / 2n : wide / 2n;
    return Number.isSafeInteger(Number(value)) ? Number(value) : value;
  }

  #child(index: number): MontyValue {
    const value = this.#values[index];
    if (value === undefined) throw new MalformedError('a node holds one that does not come before it');
    this.#size += this.#sizes[index]!;
    this.#depth = Math.max(this.#depth, this.#depths[index]!);
    return value;
  }

  #key(index: number): MontyValue {
    const key = this.#child(index);
    if (mayCollide(key)) (this.#collisions ??= new Collisions()).add(key, this.#sizes[index]!, this.#values.length);
    return key;
  }

  #items(reader: Reader, areKeys: boolean = false): MontyValue[] {
    const end = reader.end();
    if (reader.position === end) return [];
    if (reader.byte() !== tag(1, DELIMITED)) throw new MalformedError('a list has an unknown field');
    return this.#packed(reader, areKeys);
  }

  #packed(reader: Reader, areKeys: boolean = false): MontyValue[] {
    const items: MontyValue[] = [];
    for (const end = reader.end(); reader.position < end;) {
      items.push(areKeys ? this.#key(reader.uint()) : this.#child(reader.uint()));
    }
    return items;
  }

  /** Builds an object, and starts again with a `Map` at the first key that is no string. */
  #dict(reader: Reader, end: number, asMap: boolean): Record<string, MontyValue> | Map<MontyValue, MontyValue> {
    const start = reader.position;
    const startSize = this.#size;
    const map = asMap ? new Map<MontyValue, MontyValue>() : undefined;
    const object: Record<string, MontyValue> = {};
    while (reader.position < end) {
      if (reader.byte() !== tag(1, DELIMITED)) throw new MalformedError('a dict has an unknown field');
      // Protobuf leaves out an index of zero.
      let keyIndex = 0;
      let valueIndex = 0;
      for (const pairEnd = reader.end(); reader.position < pairEnd;) {
        if (reader.byte() === tag(1, VARINT)) keyIndex = reader.uint();
        else valueIndex = reader.uint();
      }
      const key = this.#key(keyIndex);
      if (map) map.set(key, this.#child(valueIndex));
      else if (typeof key === 'string') setOwn(object, key, this.#child(valueIndex));
      else {
        reader.position = start;
        this.#size = startSize;
        return this.#dict(reader, end, true);
      }
    }
    return map ?? object;
  }

  #namedTuple(fields: Fields): MontyValue[] {
    const indexes = fields.part(3);
    const items = indexes ? this.#packed(indexes) : [];
    return withShape(items, { typeName: fields.text(1) ?? '', fields: fields.texts(2) });
  }

  #instance(fields: Fields): PyInstance {
    const className = this.#classNames?.get(fields.int(1) ?? 0);
    const pairs = fields.part(3);
    const attributes = pairs ? this.#dict(pairs, pairs.end(), false) : {};
    if (className === undefined || attributes instanceof Map) throw new MalformedError('an instance is malformed');
    this.#size += className.length;
    return new PyInstance(className, attributes);
  }
}
