import { shorten } from '@monty-sdk/base';
import { keysOf } from './first-keys.ts';
import { floatText } from './number-text.ts';
import { shapeOf } from './shapes.ts';
import { PyDate, PyDateTime, PyTime, PyTimeDelta, type TimeOfDay } from './temporal.ts';
import { PyComplex, PyDecimal, PyFloat, PyInstance, PyOpaque, PyPath } from './types.ts';

const ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t', '\\': '\\\\', "'": "\\'", ' ': ' ' };
/** Printable ASCII, less the quote and the backslash. */
const PLAIN_TEXT = /^[ -&(-[\]-~]*$/;
const MAX_DEPTH = 500;
/** As in Python, since writing a longer int in decimal takes quadratic time. */
const MAX_INT_DIGITS = 4300;

function escape(character: string): string {
  const code = character.codePointAt(0)!;
  const [prefix, width] = code < 0x100 ? ['x', 2] : code < 0x1_0000 ? ['u', 4] : ['U', 8];
  return ESCAPES[character] ?? `\\${prefix}${code.toString(16).padStart(width, '0')}`;
}

/** A Python string literal. */
export function quote(text: string, unprintable: RegExp = /[\\\p{C}\p{Z}]/gu): string {
  if (PLAIN_TEXT.test(text)) return `'${text}'`;
  const escaped = text.replace(unprintable, escape);
  return text.includes("'") && !text.includes('"') ? `"${escaped}"` : `'${escaped.replaceAll("'", escape)}'`;
}

function timedeltaRepr({ days, seconds, microseconds }: PyTimeDelta): string {
  const parts = Object.entries({ days, seconds, microseconds }).filter(([, amount]) => amount !== 0);
  return `datetime.timedelta(${parts.map(([unit, amount]) => `${unit}=${amount}`).join(', ') || 0})`;
}

export function timezoneRepr(offsetSeconds: number, name: string | undefined): string {
  if (offsetSeconds === 0 && name === undefined) return 'datetime.timezone.utc';
  const offset = timedeltaRepr(new PyTimeDelta(0, offsetSeconds));
  return `datetime.timezone(${offset}${name === undefined ? '' : `, ${quote(name)}`})`;
}

function timeArguments(time: TimeOfDay): string {
  const parts = [time.hour, time.minute, time.second, time.microsecond];
  const shown = parts.slice(0, time.microsecond ? 4 : time.second ? 3 : 2).join(', ');
  return time.offsetSeconds === undefined
    ? shown
    : `${shown}, tzinfo=${timezoneRepr(time.offsetSeconds, time.timezoneName)}`;
}

function bigintRepr(value: bigint): string {
  const hexDigits = value.toString(16).length;
  return hexDigits * Math.log10(16) > MAX_INT_DIGITS + 2 ? `<int of about ${hexDigits * 4} bits>` : String(value);
}

/** The text of a value that holds no others. */
function leafRepr(value: unknown, room: number): string | undefined {
  if (value === null || value === undefined) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'number')
    return Number.isSafeInteger(value) && !Object.is(value, -0) ? String(value) : floatText(value);
  if (typeof value === 'bigint') return bigintRepr(value);
  if (typeof value === 'string') return quote(value.slice(0, room + 1));
  if (typeof value !== 'object') return `<${typeof value}>`;
  if (value instanceof Uint8Array) {
    return `b${quote(Array.from(value.subarray(0, room), (byte) => String.fromCharCode(byte)).join(''), /[^ -[\]-~]/g)}`;
  }
  if (value instanceof PyFloat) return floatText(value.value);
  if (value instanceof PyOpaque || value instanceof PyComplex) return value.toString();
  if (value instanceof PyDecimal) return `Decimal('${value.value}')`;
  if (value instanceof PyPath) return `PosixPath(${quote(value.path.slice(0, room))})`;
  if (value instanceof PyDate) return `datetime.date(${value.year}, ${value.month}, ${value.day})`;
  if (value instanceof PyTime) return `datetime.time(${timeArguments(value)})`;
  if (value instanceof PyTimeDelta) return timedeltaRepr(value);
  if (value instanceof PyDateTime) {
    return `datetime.datetime(${value.year}, ${value.month}, ${value.day}, ${timeArguments(value)})`;
  }
  if (value instanceof Date) {
    const year = value.getUTCFullYear();
    return year >= 1 && year <= 9999 ? leafRepr(PyDateTime.fromDate(value), room) : '<invalid date>';
  }
  return undefined;
}

/**
 * Python's text for a value, cut to `maxChars` with an ellipsis. Its cost follows `maxChars`, and not the value.
 * @param standIn May give other text for any part of the value.
 */
export function reprValue(value: unknown, maxChars: number, standIn?: (part: unknown) => string | undefined): string {
  let text = '';

  function each<T>(
    opening: string,
    items: Iterable<T>,
    closing: string,
    writeItem: (item: T, index: number) => void,
  ): void {
    text += opening;
    let index = 0;
    for (const item of items) {
      if (text.length > maxChars) return;
      if (index > 0) text += ', ';
      writeItem(item, index++);
    }
    text += closing;
  }

  function write(value: unknown, depth: number): void {
    const leaf = depth > MAX_DEPTH ? '...' : (standIn?.(value) ?? leafRepr(value, Math.max(0, maxChars - text.length)));
    if (leaf !== undefined) {
      text += leaf;
      return;
    }
    const item = (child: unknown): void => write(child, depth + 1);
    const named = (name: string | undefined, child: unknown): void => {
      text += `${name}=`;
      item(child);
    };
    const pair = (key: unknown, child: unknown): void => {
      item(key);
      text += ': ';
      item(child);
    };
    const shape = shapeOf(value as object);
    if (Array.isArray(value)) {
      if (typeof shape === 'object')
        each(`${shape.typeName}(`, value, ')', (child, at) => named(shape.fields[at], child));
      else if (shape) each('(', value, value.length === 1 ? ',)' : ')', item);
      else each('[', value, ']', item);
    } else if (value instanceof Set) {
      if (value.size === 0) text += shape ? 'frozenset()' : 'set()';
      else each(shape ? 'frozenset({' : '{', value, shape ? '})' : '}', item);
    } else if (value instanceof Map) each('{', value, '}', ([key, child]) => pair(key, child));
    else if (value instanceof PyInstance) {
      each(`${value.className}(`, Object.keys(value.attributes), ')', (name) => named(name, value.attributes[name]));
    } else each('{', keysOf(value as object), '}', (key) => pair(key, (value as Record<string, unknown>)[key]));
  }

  write(value, 0);
  return shorten(text, maxChars);
}
