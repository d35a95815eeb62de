import { isPlainObject, wellFormed } from '@monty-sdk/base';
import { type JsonValue, toJson } from '@monty-sdk/core';
import { reprValue } from '@monty-sdk/core/internal';
import { sizeText } from '../llm/text.ts';
import type { Output } from './output.ts';

export type Table = Extract<Output, { type: 'table' }>;

export const MAX_TABLE_ROWS = 1000;
const MAX_TABLE_COLUMNS = 1000;
const MAX_NAME_CHARS = 1000;

function entriesOf(row: unknown): [unknown, unknown][] | undefined {
  if (row instanceof Map) return [...row];
  return isPlainObject(row) ? Object.entries(row) : undefined;
}

function cellOf(value: unknown): JsonValue {
  if (value instanceof Uint8Array) return `<${sizeText(value.length)}>`;
  return typeof value === 'string' ? wellFormed(value) : toJson(value);
}

/** A list of dicts as a table, with a column for each key in the order first seen. Undefined for anything else. */
export function tableOf(value: unknown, totalRows?: number): Table | undefined {
  if (!Array.isArray(value) || value.length === 0) return undefined;
  const records = value.slice(0, MAX_TABLE_ROWS).map(entriesOf);
  if (!records.every((record) => record !== undefined)) return undefined;
  // By the key's `repr`, since `1` and `'1'` are two columns.
  const places = new Map<string, number>();
  const columns: string[] = [];
  const rows = records.map((record) => {
    const row: JsonValue[] = [];
    for (const [key, cell] of record) {
      const repr = reprValue(key, MAX_NAME_CHARS);
      if (!places.has(repr)) places.set(repr, columns.push(typeof key === 'string' ? wellFormed(key) : repr) - 1);
      if (columns.length <= MAX_TABLE_COLUMNS) row[places.get(repr)!] = cellOf(cell);
    }
    return row;
  });
  if (columns.length === 0 || columns.length > MAX_TABLE_COLUMNS) return undefined;
  return {
    type: 'table',
    columns,
    rows: rows.map((row) => columns.map((_, at) => row[at] ?? null)),
    totalRows: Math.max(totalRows ?? 0, value.length),
  };
}
