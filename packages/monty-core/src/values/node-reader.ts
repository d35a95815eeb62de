import { setOwn } from '@monty-sdk/base';
import { MalformedError, Reader } from '../wire/reader.ts';
import { DELIMITED, NODE, tag, VARINT } from './arena.ts';
import { Fields, readLeaf } from './decode-leaves.ts';
import { withShape } from './shapes.ts';
import { type MontyValue, PyFloat, PyInstance, PyOpaque } from './types.ts';

export type Dict = Record<string, MontyValue> | Map<MontyValue, MontyValue>;

/** Moves the reader to the length of the next node, if there is one. */
export function findNode(reader: Reader): boolean {
  while (reader.position < reader.bytes.length) {
    const key = reader.byte();
    if (key === tag(2, DELIMITED)) return true;
    if (key !== tag(1, VARINT)) throw new MalformedError('a value has an unknown field');
    reader.uint();
  }
  return false;
}

/** Moves the reader to the first index in a list or a set, and returns where the indexes end. */
export function findItems(reader: Reader): number {
  if (reader.end() === reader.position) return reader.position;
  if (reader.byte() !== tag(1, DELIMITED)) throw new MalformedError('a list has an unknown field');
  return reader.end();
}

/** Turns one node into its value. A subclass says where the nodes that it holds come from. */
export abstract class NodeReader {
  protected readonly reader: Reader;
  protected readonly isExact: boolean;
  /** Once set, containers take no more parts. */
  protected isFull: boolean = false;
  /** The size of the node that is being read, with all its parts written out. */
  protected size: number = 0;
  #classNames: Map<MontyValue, string> | undefined;

  constructor(bytes: Uint8Array, isExact: boolean) {
    this.reader = new Reader(bytes);
    this.isExact = isExact;
  }

  protected abstract valueAt(index: number): MontyValue;

  /** A value that becomes part of the node that is being read. */
  protected abstract child(index: number): MontyValue;

  /** A child that is a dict's key or a set's member. */
  protected abstract key(index: number): MontyValue;

  protected node(field: number): MontyValue {
    const { reader } = this;
    switch (field) {
      case NODE.str:
        return reader.text();
      case NODE.int:
        return this.#int();
      case NODE.float: {
        const value = reader.float();
        return this.isExact && Number.isInteger(value) ? (new PyFloat(value) as never) : value;
      }
      case NODE.boolean:
        return reader.flag();
      case NODE.none:
        reader.end();
        return null;
      case NODE.list:
        return this.addItems(reader, findItems(reader), []);
      case NODE.tuple:
        return withShape(this.addItems(reader, findItems(reader), []), 'tuple');
      case NODE.set:
        return this.addMembers(findItems(reader), new Set());
      case NODE.frozenSet:
        return withShape(this.addMembers(findItems(reader), new Set()), 'frozenset');
      case NODE.dict:
        return this.#dict();
      case NODE.namedTuple:
        return this.#namedTuple(new Fields(reader));
      case NODE.type: {
        const name = new Fields(reader).text(1) ?? '';
        const type = new PyOpaque(`<class '${name}'>`);
        (this.#classNames ??= new Map()).set(type, name);
        return type;
      }
      case NODE.instance:
        return this.#instance(new Fields(reader));
      default:
        return this.leaf(field);
    }
  }

  protected leaf(field: number): MontyValue {
    return readLeaf(field, this.reader);
  }

  protected addItems(reader: Reader, end: number, items: MontyValue[]): MontyValue[] {
    while (reader.position < end && !this.isFull) items.push(this.child(reader.uint()));
    return items;
  }

  protected addMembers(end: number, members: Set<MontyValue>): Set<MontyValue> {
    const { reader } = this;
    while (reader.position < end && !this.isFull) members.add(this.key(reader.uint()));
    return members;
  }

  /** Returns false if `dict` is an object and meets a key that is not a string. */
  protected addPairs(reader: Reader, end: number, dict: Dict): boolean {
    const isMap = dict instanceof Map;
    while (reader.position < end && !this.isFull) {
      if (reader.byte() !== tag(1, DELIMITED)) throw new MalformedError('a dict has an unknown field');
      // Protobuf leaves out an index of zero.
      let keyIndex = 0;
      let valueIndex = 0;
      for (const pairEnd = reader.end(); reader.position < pairEnd;) {
        if (reader.byte() === tag(1, VARINT)) keyIndex = reader.uint();
        else valueIndex = reader.uint();
      }
      const key = this.key(keyIndex);
      if (isMap) dict.set(key, this.child(valueIndex));
      else if (typeof key === 'string') setOwn(dict, key, this.child(valueIndex));
      else return false;
    }
    return true;
  }

  /** Builds an object, and starts again with a `Map` at the first key that is no string. */
  #dict(): Dict {
    const { reader, size } = this;
    const end = reader.end();
    const start = reader.position;
    const object = {};
    if (!this.isExact && this.addPairs(reader, end, object)) return object;
    reader.position = start;
    this.size = size;
    const map = new Map<MontyValue, MontyValue>();
    this.addPairs(reader, end, map);
    return map;
  }

  #int(): number | bigint {
    const { reader } = this;
    const start = reader.position;
    const zigzag = reader.uint();
    if (zigzag < Number.MAX_SAFE_INTEGER) return zigzag % 2 ? -(zigzag + 1) / 2 : zigzag / 2;
    reader.position = start;
    const wide = reader.bigUint();
    const value = wide & 1n ? -(wide + 1n) / 2n : wide / 2n;
    return Number.isSafeInteger(Number(value)) ? Number(value) : value;
  }

  #namedTuple(fields: Fields): MontyValue[] {
    const indexes = fields.part(3);
    const items = indexes ? this.addItems(indexes, indexes.end(), []) : [];
    return withShape(items, { typeName: fields.text(1) ?? '', fields: fields.texts(2) });
  }

  #instance(fields: Fields): PyInstance {
    const type = this.valueAt(fields.int(1) ?? 0);
    const className = this.#classNames?.get(type);
    const pairs = fields.part(3);
    const attributes = {};
    if (className === undefined || (pairs && !this.addPairs(pairs, pairs.end(), attributes))) {
      throw new MalformedError('an instance is malformed');
    }
    this.size += className.length;
    return new PyInstance(className, attributes);
  }
}
