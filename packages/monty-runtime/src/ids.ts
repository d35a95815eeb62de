/** 128 random bits. `crypto.randomUUID` is missing from pages that are served without HTTPS. */
export function randomId(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('');
}

let prefix: string | undefined;
let last = 0;

/** Unique among all processes, and cheap, but easy to guess. */
export function nextRunId(): string {
  prefix ??= randomId().slice(0, 16);
  return `${prefix}-${++last}`;
}
