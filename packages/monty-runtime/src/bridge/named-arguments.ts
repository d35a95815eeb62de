import { isPlainObject, setOwn, shorten } from '@monty-sdk/base';
import { type ExternalCall, type JsonValue, PyInstance, toJson } from '@monty-sdk/core';
import { keysOf, reprValue } from '@monty-sdk/core/internal';
import { sizeText } from '../llm/text.ts';
import type { Tool } from '../tool/catalog.ts';
import { preview, PREVIEW_CHARS } from './events.ts';

/** An argument with more parts than this is given as the start of its text. */
const MAX_PARTS = 50;
/** For a text inside a list or a dict. */
const INNER_CHARS = 80;
const MAX_ARGUMENTS = 100;

/**
 * A call's arguments as JSON, for a person to read, whether or not they are valid. One with no name, such as an
 * external function's, goes by its position.
 */
export function namedArguments({ args, kwargs }: ExternalCall, tool: Tool | undefined): Record<string, JsonValue> {
  const { parameters = [], byKeyword } = tool?.definition ?? {};
  const named: Record<string, JsonValue> = {};
  for (const [at, value] of args.slice(0, MAX_ARGUMENTS).entries()) {
    setOwn(named, parameters[at]?.key ?? String(at), previewOf(value));
  }
  for (const keyword of Object.keys(kwargs).slice(0, MAX_ARGUMENTS)) {
    setOwn(named, byKeyword?.get(keyword)?.key ?? preview(keyword), previewOf(kwargs[keyword]));
  }
  return named;
}

function previewOf(whole: unknown): JsonValue {
  let parts = 0;
  const convert = (value: unknown): JsonValue => {
    if (++parts > MAX_PARTS) return null;
    if (typeof value === 'string') return preview(parts > 1 ? shorten(value, INNER_CHARS) : value);
    if (value instanceof Uint8Array) return `<${sizeText(value.length)}>`;
    if (Array.isArray(value)) return value.slice(0, MAX_PARTS).map(convert);
    if (isPlainObject(value)) {
      const keys: string[] = [];
      for (const key of keysOf(value)) if (keys.push(key) === MAX_PARTS) break;
      return Object.fromEntries(keys.map((key) => [preview(key), convert(value[key])]));
    }
    if (value === null || typeof value === 'number' || typeof value === 'boolean') return toJson(value);
    const isCompound = value instanceof Map || value instanceof Set || value instanceof PyInstance;
    const json = isCompound || typeof value === 'bigint' ? undefined : toJson(value);
    return preview(typeof json === 'string' ? json : reprValue(value, PREVIEW_CHARS + 1));
  };
  const converted = convert(whole);
  return parts > MAX_PARTS ? preview(reprValue(whole, PREVIEW_CHARS + 1)) : converted;
}
