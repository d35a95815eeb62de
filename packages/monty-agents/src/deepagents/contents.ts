// Converts between bytes and the text that backends store.

/** Marks bytes that are kept as text because the backend has no other way to hold them under their name. */
const WRAPPED = Buffer.from('data:application/octet-stream;kept=as-text;base64,');

const strictUtf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

function view(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

function isWrapped(bytes: Uint8Array): boolean {
  return WRAPPED.equals(bytes.subarray(0, WRAPPED.length));
}

export function toBase64(bytes: Uint8Array): string {
  return view(bytes).toString('base64');
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return view(a).equals(b);
}

/** Undefined if the bytes would not come back the same from text. */
export function asText(bytes: Uint8Array): string | undefined {
  try {
    return isWrapped(bytes) ? undefined : strictUtf8.decode(bytes);
  } catch {
    return undefined;
  }
}

export function wrap(bytes: Uint8Array): string {
  return WRAPPED.toString() + toBase64(bytes);
}

/** Converts a backend's stored content, in any of its formats, to bytes that the caller may keep and change. */
export function toContents(stored: Uint8Array | string | string[]): Uint8Array {
  const bytes = Buffer.from(Array.isArray(stored) ? stored.join('\n') : stored);
  return new Uint8Array(isWrapped(bytes) ? Buffer.from(bytes.toString('latin1', WRAPPED.length), 'base64') : bytes);
}
