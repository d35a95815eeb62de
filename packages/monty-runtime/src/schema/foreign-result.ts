// What is done to the result of someone else's tool, in place of validating it.
import { isPlainObject, setOwn } from '@monty-sdk/base';
import { candidates, ownValue } from './convert.ts';
import { ANY, mergeRecords, optionsOf, type Type } from './types.ts';

const MAX_DEPTH = 500;
/** Ids and nanosecond times fit in 64 bits. A larger number of no declared type is taken for a float. */
const MAX_ID = 2 ** 64;

function membersFor(value: unknown, type: Type): Type[] {
  return type.kind === 'union' ? candidates(value, type) : [type];
}

function typeOfPart(members: readonly Type[], key: string | number): Type {
  const options = members.map((type): Type => {
    if (type.kind === 'record') return type.fields.get(String(key))?.type ?? type.rest ?? ANY;
    if (type.kind === 'tuple') return type.items[key as number] ?? type.rest ?? ANY;
    return type.kind === 'list' ? type.item : ANY;
  });
  return options.length > 1 ? { kind: 'union', options } : (options[0] ?? ANY);
}

/** The path to a whole number that `JSON.parse` may have rounded, unless the schema calls it a float. */
export function findRounded(result: unknown, resultType: Type): PropertyKey[] | undefined {
  const seen = new Set<object>();
  const path: (string | number)[] = [];

  function isDeclaredFloat(): boolean {
    let [value, type] = [result, resultType];
    for (const key of path) {
      type = typeOfPart(membersFor(value, type), key);
      value = (value as Record<PropertyKey, unknown>)[key];
    }
    return optionsOf(type).some(({ kind }) => kind === 'float');
  }

  function holds(value: unknown): boolean {
    if (typeof value === 'number') {
      return Math.abs(value) > Number.MAX_SAFE_INTEGER && Math.abs(value) <= MAX_ID && !isDeclaredFloat();
    }
    const isArray = Array.isArray(value);
    if (!(isArray || isPlainObject(value)) || seen.has(value) || path.length > MAX_DEPTH) return false;
    seen.add(value);
    const partHolds = (key: string | number, part: unknown): boolean => {
      path.push(key);
      return holds(part) || (path.pop(), false);
    };
    return isArray
      ? value.some((item, at) => partHolds(at, item))
      : Object.keys(value).some((key) => partHolds(key, value[key]));
  }

  return holds(result) ? path : undefined;
}

/**
 * Removes the fields that the schema does not list, and changes nothing else.
 * @param parsed The value as the schema parsed it, if it was valid. Its keys are a surer guide than the type.
 */
export function stripped(value: unknown, type: Type, parsed: unknown, depth: number = 0): unknown {
  if (depth > MAX_DEPTH || typeof value !== 'object' || (type.kind === 'any' && parsed === undefined)) return value;
  if (value === parsed) return value;
  const members = membersFor(value, type);
  if (Array.isArray(value)) {
    const items: unknown[] = Array.isArray(parsed) && parsed.length === value.length ? parsed : [];
    return value.map((item, at) => stripped(item, typeOfPart(members, at), items[at], depth + 1));
  }
  const records = members.filter((member) => member.kind === 'record');
  const mask = isPlainObject(parsed) ? parsed : undefined;
  if (!mask && (records.length === 0 || !isPlainObject(value))) return value;
  const given = value as Record<string, unknown>;
  // The tool gave the form from before a transform, so the transform is still to be applied.
  if (mask && records.length === 0 && !Object.keys(mask).every((key) => key in given)) return mask;
  const { fields, rest } = mergeRecords(records);
  const keys = mask ? Object.keys(mask) : Object.keys(given).filter((key) => rest ?? fields.has(key));
  const record: Record<string, unknown> = {};
  for (const key of keys.filter((each) => given[each] !== undefined)) {
    setOwn(record, key, stripped(given[key], typeOfPart(members, key), mask && ownValue(mask, key), depth + 1));
  }
  return record;
}
