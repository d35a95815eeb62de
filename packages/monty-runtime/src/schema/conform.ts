import { isPlainObject, setOwn } from '@monty-sdk/base';
import { py, toJson } from '@monty-sdk/core';
import { reprValue, ValueTooLarge } from '@monty-sdk/core/internal';
import { candidates, convert, ownValue, UNFIT } from './convert.ts';
import { admitsNone, type Field, optionsOf, type RecordType, type Type } from './types.ts';

/** Validators recurse, so a deeper value could overflow the host's stack. */
const MAX_DEPTH = 200;
/** A validator may make an object for each fault, on the host's own heap and thread. */
const MAX_ARGUMENT_VALUES = 1_000_000;
/** A sparse array costs its maker nothing, but copying or checking it can use up the host's heap. */
const MAX_HOLES = 1_000_000;
const SHOWN_VALUE_CHARS = 60;
const SHOWN_CHOICES = 20;

export interface Issue {
  path: readonly PropertyKey[];
  message: string;
  /** True if the value is missing or has the wrong type. False if it has the right type and a wrong value. */
  isMistyped: boolean;
}

export interface ConformRules {
  /** Arguments may say `None` for "left out", and are limited in size. */
  isArguments: boolean;
  /** False for a Standard Schema and for someone else's tool, which fill in their own defaults. */
  fillsDefaults: boolean;
  /** The fields whose defaults have turned out to break the schema. */
  unfilled?: ReadonlySet<Field>;
  /** Keeps an `int` exact if a float would round it, since it may be an id. */
  keepsDigits: boolean;
  /** Stops, and leaves the rest as it is, once more parts than this do not fit. */
  maxMisfits?: number;
  /** After so many values, one that seems to break a bound or a pattern is a misfit too. */
  suspectsAfter?: number;
}

/** Brings a value into the form that its schema expects, ahead of validation, and notes what cannot fit. */
export class Conformer {
  /** The first definite issue. A Standard Schema may still coerce the value, and its verdict wins. */
  issue: Issue | undefined;
  /** The path to the first value that seems to break a bound or a pattern. */
  suspect: PropertyKey[] | undefined;
  /** Why the value must be kept from the validator, if it must. */
  refusal: string | undefined;
  /** How many values the schema has something to say about. */
  visited: number = 1;
  /** The defaults that were put in, by their paths as JSON. */
  filled: Map<string, Field> | undefined;
  /** The path to a number that is declared an integer, and is too large to be an exact one. */
  rounded: PropertyKey[] | undefined;
  readonly #rules: ConformRules;
  readonly #path: PropertyKey[] = [];
  /** How many of the enclosing unions had more than one member that could fit. */
  #guesses = 0;
  #misfits = 0;
  #holes = 0;

  constructor(rules: ConformRules) {
    this.#rules = rules;
  }

  get hasGivenUp(): boolean {
    return this.#misfits > (this.#rules.maxMisfits ?? Infinity);
  }

  /** Never changes what it is given: a container that differs is a copy. */
  conform(given: unknown, type: Type): unknown {
    if (Array.isArray(given) && type.kind !== 'any') this.#countHoles(given);
    if (type.kind === 'union') {
      const [first, second] = candidates(given, type);
      if (!first) return this.#mismatch(given, type);
      if (second) this.#guesses++;
      const value = this.conform(given, first);
      if (second) this.#guesses--;
      return value;
    }
    if (typeof given === 'bigint' && type.kind === 'float' && this.#rules.keepsDigits && losesDigits(given))
      return given;
    if (typeof given === 'number' && type.kind === 'int' && this.#guesses === 0 && isPastExact(given)) {
      this.rounded ??= [...this.#path];
    }
    const value = convert(given, type);
    if (value === UNFIT) return this.#mismatch(given, type);
    if (type.kind === 'record') return this.#record(value as Record<string, unknown>, type);
    if (type.kind === 'float' && !Number.isFinite(value)) this.#note(`expected a finite number, got ${shown(value)}`);
    if (this.visited > (this.#rules.suspectsAfter ?? Infinity)) this.#suspect(value, type);
    if (type.kind !== 'list' && type.kind !== 'tuple') return value;
    const items = mapItems(value as unknown[], type, (item, itemType, at) => this.#child(at, item, itemType));
    if (type.kind === 'list' && type.isUnique && !this.refusal && new Set(items.map(canonical)).size < items.length) {
      this.#note('its items must all differ');
    }
    return items;
  }

  #suspect(value: unknown, type: Type): void {
    if (this.#guesses > 0 || !('admits' in type) || !type.admits || type.admits(value)) return;
    this.#misfits++;
    this.suspect ??= [...this.#path];
  }

  #countHoles(items: readonly unknown[]): void {
    for (let at = 0; at < items.length; at++)
      if (!(at in items) && ++this.#holes > MAX_HOLES) throw new ValueTooLarge();
  }

  #child(key: PropertyKey, value: unknown, type: Type): unknown {
    if (this.#path.length >= MAX_DEPTH) this.refusal ??= `it is nested more than ${MAX_DEPTH} levels deep`;
    if (!this.#visit()) return value;
    this.#path.push(key);
    const conformed = this.conform(value, type);
    this.#path.pop();
    return conformed;
  }

  /** Tells whether to go on. */
  #visit(): boolean {
    if (++this.visited > MAX_ARGUMENT_VALUES && this.#rules.isArguments) {
      this.refusal ??= `there are more than ${MAX_ARGUMENT_VALUES} values to check. Send them in parts`;
    }
    return !this.refusal && !this.hasGivenUp;
  }

  #record(given: Record<string, unknown>, { fields, rest }: RecordType): unknown {
    let record = given;
    const change = (key: string, value: unknown): void => {
      if (record === given) record = { ...given };
      if (value === undefined) delete record[key];
      else setOwn(record, key, value);
    };
    for (const [key, field] of fields) {
      const before = ownValue(given, key);
      const mayBeLeftOut = !field.required || field.default !== undefined;
      let value = before;
      if (value === null && this.#rules.isArguments && mayBeLeftOut && !admitsNone(field.type)) value = undefined;
      if (value !== undefined) value = this.#child(key, value, field.type);
      else if (this.#rules.fillsDefaults && field.default !== undefined) value = this.#defaultOf(key, field);
      else if (!mayBeLeftOut && this.#visit()) this.#note('it is required', true, key);
      if (!Object.is(value, before)) change(key, value);
    }
    for (const key of rest && rest.kind !== 'any' ? Object.keys(given) : []) {
      if (fields.has(key) || given[key] === undefined) continue;
      const value = this.#child(key, given[key], rest!);
      if (!Object.is(value, given[key])) change(key, value);
    }
    return record;
  }

  #defaultOf(key: string, field: Field): unknown {
    if (this.#rules.unfilled?.has(field)) return undefined;
    (this.filled ??= new Map()).set(pathText([...this.#path, key]), field);
    return usableDefault(field.default, field.type);
  }

  #mismatch(value: unknown, type: Type): unknown {
    if (this.issue) {
      if (this.#guesses === 0) this.#misfits++;
      return value;
    }
    const options = optionsOf(type);
    const choices = options.flatMap((option) => (option.kind === 'literal' ? option.values : []));
    const kinds = options.flatMap(({ kind }) => (kind === 'literal' ? [] : [KIND_NAMES[kind] ?? kind]));
    const expected = [...new Set([...choices.slice(0, SHOWN_CHOICES).map(shown), ...kinds])];
    if (choices.length > SHOWN_CHOICES) expected.push('…');
    const isMistyped = !choices.some((choice) => choice !== null && typeof choice === typeof value);
    this.#note(`expected ${expected.join(' or ')}, got ${shown(value)}`, isMistyped);
    return value;
  }

  #note(message: string, isMistyped: boolean = false, ...key: string[]): void {
    if (this.#guesses > 0) return;
    this.#misfits++;
    this.issue ??= { path: [...this.#path, ...key], message, isMistyped };
  }
}

const KIND_NAMES: Partial<Record<Type['kind'], string>> = { none: 'None', void: 'None', record: 'dict' };

export function pathText(path: readonly PropertyKey[]): string {
  return JSON.stringify(path.map(String));
}

function isPastExact(value: number): boolean {
  return Number.isInteger(value) && !Number.isSafeInteger(value);
}

/** From 1e21 on, JSON has it with an exponent, and nobody takes it for an id. */
function losesDigits(value: bigint): boolean {
  return Math.abs(Number(value)) < 1e21 && String(Number(value)) !== String(value);
}

function shown(value: unknown): string {
  return reprValue(value, SHOWN_VALUE_CHARS);
}

/** Generated schemas often give `null` as the default of a field that cannot be null. */
function usableDefault(value: unknown, type: Type): unknown {
  if (value === null) return admitsNone(type) ? null : undefined;
  return typeof value === 'object' ? structuredClone(value) : value;
}

/** The same text for equal values, whatever the order of their keys. */
function canonical(value: unknown): string {
  return JSON.stringify(toJson(value), (_, part: unknown) =>
    isPlainObject(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );
}

function mapItems(
  given: unknown[],
  type: Extract<Type, { kind: 'list' | 'tuple' }>,
  map: (item: unknown, type: Type, at: number) => unknown,
): unknown[] {
  let items = given;
  for (let at = 0; at < given.length; at++) {
    const itemType = type.kind === 'list' ? type.item : (type.items[at] ?? type.rest);
    if (!itemType || itemType.kind === 'any') continue;
    const item = map(given[at], itemType, at);
    if (Object.is(item, given[at])) continue;
    if (items === given) items = [...given];
    items[at] = item;
  }
  return items;
}

/** A validated value, marked so that Python gets the types that the stub names: `7` is `7.0` where it says `float`. */
export function toPython(value: unknown, type: Type, depth: number = 0): unknown {
  if (depth > MAX_DEPTH) return value;
  if (typeof value === 'number' && type.kind === 'float') return Number.isInteger(value) ? py.float(value) : value;
  if (typeof value === 'number' && type.kind === 'int') return value + 0;
  if (value === null || (typeof value !== 'object' && typeof value !== 'number')) return value;
  if (type.kind === 'union') {
    const [first] = candidates(value, type);
    return first ? toPython(value, first, depth) : value;
  }
  if (Array.isArray(value) && (type.kind === 'list' || type.kind === 'tuple')) {
    const items = mapItems(value, type, (item, itemType) => toPython(item, itemType, depth + 1));
    // Copy the array. If it came from a Python tuple, the original would go back as a tuple.
    return type.kind === 'tuple' && !type.rest ? py.tuple(items) : items === value ? [...items] : items;
  }
  if (type.kind !== 'record' || !isPlainObject(value)) return value;
  let record = value;
  for (const key of Object.keys(value)) {
    const fieldType = type.fields.get(key)?.type ?? type.rest;
    const item = fieldType ? toPython(value[key], fieldType, depth + 1) : value[key];
    if (Object.is(item, value[key])) continue;
    if (record === value) record = { ...value };
    setOwn(record, key, item);
  }
  return record;
}
