export const VERSION_LENGTH = 32;

/** Random, since a counter would start again after a delete or an expiry, and a stale writer could then win. */
export function newVersion(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(VERSION_LENGTH / 2));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function isVersion(text: string): boolean {
  return text.length === VERSION_LENGTH && /^[0-9a-f]+$/.test(text);
}

/** The most that 11 hex digits hold, which is in the year 2527. */
export const MAX_SINCE: number = 16 ** 11 - 1;

const PAUSED_VERSION = /^ff([0-9a-f]{11})([0-9a-f]{8})[0-9a-f]{11}$/;

export function sinceText(since: number): string {
  return since.toString(16).padStart(11, '0');
}

/** Says when the session paused and when this was written, so that its entry in an index can be found from it alone. */
export function pausedVersion(since: number): string {
  const written = Math.floor(Date.now() / 1000).toString(16);
  return `ff${sinceText(since)}${written.padStart(8, '0')}${newVersion().slice(0, 11)}`;
}

/** A random version can look like one by chance, which costs only a look for an entry that is not there. */
export function readPausedVersion(version: string | undefined): { since: number; writtenAt: number } | undefined {
  const [, since, written] = PAUSED_VERSION.exec(version ?? '') ?? [];
  if (!since || !written) return undefined;
  return { since: Number.parseInt(since, 16), writtenAt: 1000 * Number.parseInt(written, 16) };
}
