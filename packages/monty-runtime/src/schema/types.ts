/**
 * A schema, as far as Python can tell. Stubs are written from it and values are converted by it, which is why the two
 * agree. A recursive schema gives a graph with cycles.
 */
export type Type =
  | { kind: 'any' | 'none' | 'bool' }
  /** These are JavaScript's `undefined`, `Date` and `Uint8Array`, which only a Standard Schema can ask for. */
  | { kind: 'void' | 'datetime' | 'bytes' }
  | { kind: 'int'; isBig?: boolean; admits?: Admits }
  | { kind: 'float'; admits?: Admits }
  | StrType
  | { kind: 'literal'; values: Literal[] }
  | { kind: 'list'; item: Type; isUnique?: boolean }
  | { kind: 'set'; item: Type }
  | { kind: 'tuple'; items: Type[]; rest?: Type }
  | RecordType
  | { kind: 'union'; options: Type[] };

export type Literal = string | number | boolean | null;

/** Whether a number or a text seems to be within its schema's bounds and pattern. Only the validator can be sure. */
export type Admits = (value: unknown) => boolean;

export interface StrType {
  kind: 'str';
  admits?: Admits;
  format?: string;
  pattern?: string;
}

export interface RecordType {
  kind: 'record';
  name?: string;
  description?: string;
  fields: Map<string, Field>;
  /** Of the keys that are not listed, if the schema asks for any. */
  rest?: Type;
}

export interface Field {
  type: Type;
  required: boolean;
  description?: string;
  /** Such as `at least 1, at most 100`. */
  bounds?: string;
  /** JSON has no `undefined`, so that means none. */
  default?: unknown;
}

export const ANY: Type = { kind: 'any' };

/** The members of a union, however nested, or else the type alone. */
export function optionsOf(type: Type): Type[] {
  if (type.kind !== 'union') return [type];
  const found = new Set<Type>([type]);
  for (const each of found) if (each.kind === 'union') for (const option of each.options) found.add(option);
  return [...found].filter(({ kind }) => kind !== 'union');
}

export function admitsNone(type: Type): boolean {
  return optionsOf(type).some((option) =>
    option.kind === 'literal' ? option.values.includes(null) : option.kind === 'none' || option.kind === 'any',
  );
}

/** One record that describes any of several. A field is required only if all of them require it. */
export function mergeRecords(records: readonly RecordType[]): RecordType {
  if (records.length === 1) return records[0]!;
  const fields = new Map<string, Field>();
  for (const key of new Set(records.flatMap((record) => [...record.fields.keys()]))) {
    const all = records.map((record) => record.fields.get(key));
    const present = all.filter((field) => field !== undefined);
    fields.set(key, {
      type: { kind: 'union', options: present.map(({ type }) => type) },
      required: all.every((field) => field?.required),
      description: present.find(({ description }) => description)?.description,
    });
  }
  return { kind: 'record', fields, rest: records.some(({ rest }) => rest) ? ANY : undefined };
}
