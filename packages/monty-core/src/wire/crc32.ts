let table: Int32Array | undefined;

function makeTable(): Int32Array {
  return Int32Array.from({ length: 256 }, (_, entry) => {
    for (let bit = 0; bit < 8; bit++) entry = entry & 1 ? (entry >>> 1) ^ 0xedb8_8320 : entry >>> 1;
    return entry;
  });
}

/** CRC-32 as in zip and PNG. Web Crypto is no substitute, since pages served over plain HTTP lack it. */
export function crc32(data: Uint8Array | string): number {
  const bytes = typeof data === 'string' ? new TextEncoder().encode(data) : data;
  const remainders = (table ??= makeTable());
  let crc = -1;
  for (let index = 0; index < bytes.length; index++) crc = (crc >>> 8) ^ remainders[(crc ^ bytes[index]!) & 0xff]!;
  return ~crc >>> 0;
}
