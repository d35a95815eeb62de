export const VERSION_LENGTH = 32;

/** Random, since a counter would start again after a delete or an expiry, and a stale writer could then win. */
export function newVersion(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(VERSION_LENGTH / 2));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function isVersion(text: string): boolean {
  return text.length === VERSION_LENGTH && /^[0-9a-f]+$/.test(text);
}
