export function concatBytes(start: Uint8Array, rest: Uint8Array): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(start.length + rest.length);
  whole.set(start);
  whole.set(rest, start.length);
  return whole;
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  // This is the usual case for a checkpoint, which grows within one buffer.
  if (a.buffer === b.buffer && a.byteOffset === b.byteOffset) return true;
  const [first, second] = [
    new DataView(a.buffer, a.byteOffset, a.length),
    new DataView(b.buffer, b.byteOffset, b.length),
  ];
  let at = 0;
  for (const end = a.length - 4; at <= end; at += 4)
    if (first.getInt32(at, true) !== second.getInt32(at, true)) return false;
  for (; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}
