import type { Output } from './output.ts';

export type Image = Extract<Output, { type: 'image' }>;

export const SVG = 'image/svg+xml';

/** Enough to get past the prologue and the comments that plotting libraries write. */
const HEAD_BYTES = 1024;
const SIGNATURES: [mediaType: string, start: RegExp][] = [
  ['image/png', /^\x89PNG\r\n/],
  ['image/jpeg', /^\xff\xd8\xff/],
  ['image/gif', /^GIF8[79]a/],
  ['image/webp', /^RIFF[^]{4}WEBP/],
  [SVG, /^(?:\xef\xbb\xbf)?(?:\s|<\?[^>]*>|<!DOCTYPE[^>]*>|<!--(?:[^-]|-(?!->))*-->)*<svg[\s>]/],
];

/** The image that the bytes hold, going by the bytes alone: a name or a declared type may be wrong. */
export function imageOf(bytes: Uint8Array): Image | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, HEAD_BYTES));
  const mediaType = SIGNATURES.find(([, start]) => start.test(head))?.[0];
  return mediaType === undefined ? undefined : { type: 'image', mediaType, bytes };
}

/** With no plotting library, a model draws a chart by writing SVG as text. */
export function svgOf(text: string): Image | undefined {
  const image = text.trimStart().startsWith('<') ? imageOf(new TextEncoder().encode(text.trim())) : undefined;
  return image?.mediaType === SVG ? image : undefined;
}
