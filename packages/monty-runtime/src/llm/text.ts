import { wellFormed } from '@monty-sdk/base';

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

/** Such as `70 bytes` or `1.5 MiB`. */
export function sizeText(bytes: number): string {
  if (bytes < 1024) return count(bytes, 'byte');
  const [amount, unit] = bytes < 2 ** 20 ? [bytes / 1024, 'KiB'] : [bytes / 2 ** 20, 'MiB'];
  return `${Number(amount.toFixed(1))} ${unit}`;
}

/** Safe in a comment, which any line break would end. */
export function oneLine(text: string): string {
  return wellFormed(text)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}
