// Adds one to a stored counter until it is killed, and prints each count that it stored.
import { writeSync } from 'node:fs';
import { directoryStore } from '@monty-sdk/runtime/node';

const store = directoryStore(process.argv[2]);
process.stdin.on('end', () => process.exit()).resume();

for (;;) {
  const stored = await store.get('a');
  const counts = stored ? new Uint32Array(stored.bytes.buffer) : [0];
  if (!counts.every((count) => count === counts[0])) throw new Error('a read was torn');
  const next = new Uint32Array(20_000).fill(counts[0] + 1);
  if (await store.put('a', new Uint8Array(next.buffer), stored?.version)) writeSync(1, `${next[0]}\n`);
  await store.put('passing', new Uint8Array(1000), undefined);
  await store.get('passing');
  await store.delete('passing');
}
