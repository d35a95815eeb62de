// Pauses a run on the native engine, in a process of its own, and prints its snapshot and its stored session.
import { MontyNative } from '@monty-sdk/core/node';
import { memoryStore, MontyRuntime } from '@monty-sdk/runtime';
import { EARLIER, PAUSING, shop } from './paused-run.ts';

const platform = new MontyNative();
const store = memoryStore();
const runtime = new MontyRuntime({ ...shop().options, platform, session: { store, id: 'chat' } });
runtime.execute(EARLIER);
await runtime.execute(PAUSING, { limits: { hostCalls: 50 } }).result;
const base64 = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64');
console.log(
  JSON.stringify({ snapshot: base64(await runtime.snapshot()), stored: base64((await store.get('chat'))!.bytes) }),
);
await platform.dispose();
