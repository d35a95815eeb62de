const END_OF_DIRECTORY = 0x06_05_4b_50;
const END_BYTES = 22;
const ENTRY_BYTES = 46;

/** The top-level modules in a wheel or another zip, from its directory. @throws RangeError if it is no zip. */
export function modulesIn(zip: Uint8Array): string[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  let end = zip.length - END_BYTES;
  while (view.getUint32(end, true) !== END_OF_DIRECTORY) end--;
  const modules = new Set<string>();
  for (let at = view.getUint32(end + 16, true), left = view.getUint16(end + 10, true); left > 0; left--) {
    const nameEnd = at + ENTRY_BYTES + view.getUint16(at + 28, true);
    const path = new TextDecoder().decode(zip.subarray(at + ENTRY_BYTES, nameEnd));
    const module = /^(\w+)(?:\/.*|\.[\w-]+)?\.(?:pyc?|so)$/.exec(path)?.[1];
    if (module) modules.add(module);
    at = nameEnd + view.getUint16(at + 30, true) + view.getUint16(at + 32, true);
  }
  return [...modules];
}
