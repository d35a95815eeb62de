import { isPlainObject, setOwn } from '@monty-sdk/base';

/** Enough to keep a tuple's places, and the key that tells a union's members apart. */
const KEPT_NEIGHBOURS = 100;

/** A cut-down value that still has the part to be checked, and the path to that part. */
export interface Sample {
  value: unknown;
  path: PropertyKey[];
}

function emptied(value: unknown): unknown {
  if (value instanceof Set || Array.isArray(value)) return [];
  return value instanceof Map || isPlainObject(value) ? {} : value;
}

/** Cuts a value down to what lies along one path, and the nearest of what lies beside it. */
export function sampleAlong(value: unknown, [key, ...rest]: readonly PropertyKey[]): Sample {
  if (key === undefined) return { value: emptied(value), path: [] };
  if (Array.isArray(value)) {
    const inner = sampleAlong(value[key as number], rest);
    const before = value.slice(0, Math.min(key as number, KEPT_NEIGHBOURS)).map(emptied);
    return { value: [...before, inner.value], path: [before.length, ...inner.path] };
  }
  if (!isPlainObject(value)) return { value: emptied(value), path: [key, ...rest] };
  const inner = sampleAlong(Object.hasOwn(value, key) ? value[key as string] : undefined, rest);
  const record: Record<string, unknown> = {};
  for (const name of Object.keys(value).slice(0, KEPT_NEIGHBOURS)) setOwn(record, name, emptied(value[name]));
  if (inner.value !== undefined) setOwn(record, key as string, inner.value);
  return { value: record, path: [key, ...inner.path] };
}
