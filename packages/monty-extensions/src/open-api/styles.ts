// How OpenAPI's `style` and `explode` write a value. The rules are those of RFC 6570.
import { toJson } from '@monty-sdk/core';
import { isPlainObject } from '../set-up.ts';
import type { Node } from './document.ts';
import { plainText } from './json-text.ts';

type Escape = (text: string) => string;

const DELIMITERS: Record<string, string> = { spaceDelimited: '%20', pipeDelimited: '%7C' };

export const percentEncoded: Escape = (text) =>
  encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

/** `allowReserved` still escapes what would end the value or change it. */
const withReserved: Escape = (text) =>
  encodeURI(text)
    .replace(/[#&+]/g, encodeURIComponent)
    .replace(/%25(?=[\da-f]{2})/gi, '%');

/** The items of a list, or the keys and values of a dict, as `a=1` if they are exploded. */
function piecesOf(value: unknown, explode: boolean, escape: Escape): string[] {
  const written = (part: unknown): string => escape(plainText(part));
  if (!isPlainObject(value)) return (Array.isArray(value) ? value : [value]).map(written);
  const pairs = Object.entries(value).filter(([, item]) => item !== null);
  return explode ? pairs.map((pair) => pair.map(written).join('=')) : pairs.flat().map(written);
}

export function inPath(name: string, given: unknown, { style, explode }: Node): string {
  const value = toJson(given);
  const isExploded = explode === true;
  const pieces = piecesOf(value, isExploded, percentEncoded);
  if (style === 'label') return `.${pieces.join(isExploded ? '.' : ',')}`;
  if (style !== 'matrix') return pieces.join(',');
  const named = (text: string): string => `;${percentEncoded(name)}${text && `=${text}`}`;
  if (!isExploded) return named(pieces.join(','));
  return pieces.map((piece) => (isPlainObject(value) ? `;${piece}` : named(piece))).join('');
}

export function inHeader(given: unknown, { explode }: Node): string {
  return piecesOf(toJson(given), explode === true, String).join(',');
}

/** The `name=value` pairs of a query, a cookie or a form. */
export function inQuery(name: string, given: unknown, node: Node): string[] {
  const value = toJson(given);
  const { style = 'form', explode = style === 'form', allowReserved } = node;
  const escape = allowReserved === true ? withReserved : percentEncoded;
  if (value === null) return [];
  if (style === 'deepObject') return nested(name, value, escape);
  const pieces = piecesOf(value, explode === true, escape);
  if (pieces.length === 0 || (explode === true && isPlainObject(value))) return pieces;
  const texts = explode === true ? pieces : [pieces.join(DELIMITERS[String(style)] ?? ',')];
  return texts.map((text) => `${percentEncoded(name)}=${text}`);
}

/** The specification stops at one level. Below it, this follows the servers that use the style: `a[b][0]=c`. */
function nested(name: string, value: unknown, escape: Escape): string[] {
  if (value === null) return [];
  if (typeof value !== 'object') return [`${percentEncoded(name)}=${escape(plainText(value))}`];
  return Object.entries(value).flatMap(([key, item]) => nested(`${name}[${key}]`, item, escape));
}
