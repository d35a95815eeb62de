// One image that a provider refuses fails the whole request, and every later one that has it in its history.
// So a model is sent only what Anthropic, OpenAI and Google all accept.
import { imageMeta } from 'image-meta';
import type { Image } from '../outputs/images.ts';
import type { Output } from '../outputs/output.ts';
import { sizeText } from './text.ts';

const ACCEPTED_TYPES = new Set(['image/png', 'image/jpeg', 'image/webp']);
/** It is 5 MiB in base64. */
const MAX_IMAGE_BYTES = 3.75 * 2 ** 20;
const MAX_SIDE_PIXELS = 8000;
/** For one result, which leaves room in a request for others. */
const MAX_IMAGES = 10;
const MAX_TOTAL_BYTES = 10 * 2 ** 20;
const PNG_END = /IEND/;

function longestSide({ bytes, mediaType }: Image): number | undefined {
  if (mediaType === 'image/png' && !PNG_END.test(String.fromCharCode(...bytes.subarray(-64)))) return undefined;
  try {
    const { width, height } = imageMeta(bytes);
    return width > 0 && height > 0 ? Math.max(width, height) : undefined;
  } catch {
    return undefined;
  }
}

function whyRefused(image: Image): string | undefined {
  if (!ACCEPTED_TYPES.has(image.mediaType)) return 'you can be sent only PNG, JPEG and WebP';
  if (image.bytes.length > MAX_IMAGE_BYTES) return `it is over ${sizeText(MAX_IMAGE_BYTES)}`;
  const side = longestSide(image);
  if (side === undefined) return 'it is damaged or cut short';
  return side > MAX_SIDE_PIXELS ? `a side is over ${MAX_SIDE_PIXELS} pixels` : undefined;
}

/** Each image, with the reason if a model cannot be sent it. */
export function judgeImages(outputs: readonly Output[]): Map<Image, string | undefined> {
  const verdicts = new Map<Image, string | undefined>();
  let [count, bytes] = [0, 0];
  for (const output of outputs) {
    if (output.type !== 'image') continue;
    const isFull = count >= MAX_IMAGES || (count > 0 && bytes + output.bytes.length > MAX_TOTAL_BYTES);
    const reason = isFull ? 'one result has room for no more images' : whyRefused(output);
    if (!reason) [count, bytes] = [count + 1, bytes + output.bytes.length];
    verdicts.set(output, reason);
  }
  return verdicts;
}

/** Those of a result's images that model providers accept. `formatResult` tells the model why any others are missing. */
export function imagesForModel(outputs: readonly Output[]): Image[] {
  return Array.from(judgeImages(outputs)).flatMap(([image, reason]) => (reason ? [] : [image]));
}
