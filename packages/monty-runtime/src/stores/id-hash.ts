import { createHash } from 'node:crypto';

/** A short name for any id. UTF-16 keeps lone surrogates apart. Stored sessions depend on this. */
export function hashId(id: string): string {
  return createHash('sha256').update(id, 'utf16le').digest('hex');
}
