// What one value becomes for one type, apart from what it holds. The walks are `conform` and `toPython`.
import { isPlainObject, setOwn } from '@monty-sdk/base';
import { PyDate, PyDateTime, PyDecimal, PyInstance, PyPath, PyTime, PyTimeDelta } from '@monty-sdk/core';
import { PyFloat } from '@monty-sdk/core/internal';
import { optionsOf, type RecordType, type StrType, type Type } from './types.ts';

export const UNFIT: unique symbol = Symbol('unfit');

const ISO_DATE = /^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/;

/** The value in the JavaScript form that the type's schema expects, or `UNFIT`. */
export function convert(value: unknown, type: Type): unknown {
  switch (type.kind) {
    case 'any':
    case 'union':
      return value;
    case 'none':
      return value === null || value === undefined ? null : UNFIT;
    case 'void':
      return value === null || value === undefined ? undefined : UNFIT;
    case 'bool':
      return typeof value === 'boolean' ? value : UNFIT;
    case 'literal':
      return type.values.includes(value as string) ? value : UNFIT;
    case 'int': {
      const number = typeof value === 'bigint' && !Number.isSafeInteger(Number(value)) ? value : toNumber(value);
      if (typeof number !== 'bigint' && !Number.isInteger(number)) return UNFIT;
      return type.isBig ? BigInt(number as number) : number;
    }
    case 'float':
      return toNumber(value);
    case 'str':
      return typeof value === 'string' ? value : toText(value, type);
    case 'datetime':
      return toDate(value);
    case 'bytes':
      return value instanceof Uint8Array ? value : UNFIT;
    case 'list':
    case 'tuple':
      return Array.isArray(value) ? value : value instanceof Set ? [...value] : UNFIT;
    case 'set':
      return value instanceof Set ? value : Array.isArray(value) ? new Set(value) : UNFIT;
    case 'record':
      return isPlainObject(value) ? value : toRecord(value, type);
  }
}

function toNumber(value: unknown): number | typeof UNFIT {
  if (typeof value === 'number') return value;
  if (value instanceof PyDecimal) return Number(value.value);
  return typeof value === 'bigint' || value instanceof PyFloat || value instanceof Date ? Number(value) : UNFIT;
}

function toDate(value: unknown): Date | typeof UNFIT {
  if (value instanceof Date) return value;
  if (value instanceof PyDateTime) return value.toDate();
  const isIso = value instanceof PyDate || (typeof value === 'string' && ISO_DATE.test(value));
  return isIso ? new Date(value.toString()) : UNFIT;
}

function toText(value: unknown, { format, pattern }: StrType): string | typeof UNFIT {
  if (value instanceof Date) {
    if (Number.isNaN(value.getTime())) return UNFIT;
    return format === 'date' ? value.toISOString().slice(0, 10) : value.toISOString();
  }
  if (value instanceof PyDateTime) {
    if (format === 'date') return value.toString().slice(0, 10);
    return format === 'date-time' ? instantText(value, pattern) : value.toString();
  }
  if (value instanceof PyDate) return value.toString() + (format === 'date-time' ? 'T00:00:00Z' : '');
  const isText = [PyTime, PyTimeDelta, PyDecimal, PyPath, URL].some((kind) => value instanceof kind);
  return isText ? (value as PyTime).toJSON() : UNFIT;
}

/** RFC 3339 needs a zone, so a naive value is read as UTC. An offset is kept unless the schema takes only `Z`. */
function instantText(value: PyDateTime, pattern: string | undefined): string {
  const takesOffset = pattern === undefined || pattern.includes('+-') || pattern.includes('-+');
  if (value.offsetSeconds && takesOffset) return value.toString();
  const fraction = value.microsecond ? `.${String(value.microsecond).padStart(6, '0')}` : '';
  return `${value.toDate().toISOString().slice(0, 19)}${fraction}Z`;
}

function toRecord(value: unknown, { fields }: RecordType): unknown {
  if (value instanceof PyInstance) return value.attributes;
  const record: Record<string, unknown> = {};
  if (value instanceof Map) {
    for (const [key, item] of value) {
      const isKey = typeof key === 'string' || (typeof key === 'number' && !value.has(String(key)));
      if (!isKey) return UNFIT;
      setOwn(record, String(key), item);
    }
    return record;
  }
  if (Object.prototype.toString.call(value) !== '[object Object]') return UNFIT;
  // An instance of the host's own class, such as a row of an ORM, whose fields may be getters.
  const instance = value as Record<string, unknown>;
  const source: unknown = typeof instance.toJSON === 'function' ? instance.toJSON() : instance;
  if (typeof source !== 'object' || source === null || Array.isArray(source)) return UNFIT;
  for (const key of [...Object.keys(source), ...fields.keys()]) setOwn(record, key, (source as typeof record)[key]);
  return record;
}

const flattened = new WeakMap<Type, Type[]>();

function options(type: Type): Type[] {
  let found = flattened.get(type);
  if (!found) flattened.set(type, (found = optionsOf(type)));
  return found;
}

/** The members of a union that the value could be, judged by its top two levels. The likeliest comes first. */
export function candidates(value: unknown, union: Type): Type[] {
  const possible = options(union).filter((option) => convert(value, option) !== UNFIT);
  if (possible.length < 2) return possible;
  const likely = possible.filter((option) => childrenFit(convert(value, option), option));
  const rank = (option: Type): number => (convert(value, option) !== value ? 2 : option.kind === 'float' ? 1 : 0);
  return (likely.length > 0 ? likely : possible).sort((a, b) => rank(a) - rank(b));
}

function fits(value: unknown, type: Type): boolean {
  return options(type).some((option) => convert(value, option) !== UNFIT);
}

function childrenFit(value: unknown, type: Type): boolean {
  const items = value as unknown[];
  if (type.kind === 'list') return items.length === 0 || fits(items[0], type.item);
  if (type.kind === 'tuple') return type.items.every((item, at) => at >= items.length || fits(items[at], item));
  if (type.kind !== 'record') return true;
  for (const [key, field] of type.fields) {
    const item = ownValue(value as object, key);
    const isLeftOut = item === undefined || (item === null && !field.required);
    if (isLeftOut ? field.required && field.default === undefined : !fits(item, field.type)) return false;
  }
  return true;
}

export function ownValue(object: object, key: string): unknown {
  return Object.hasOwn(object, key) ? (object as Record<string, unknown>)[key] : undefined;
}
