// Usage: tsx test/runtime/store-open-files.ts FILE. It writes a stored session for `open-files.node.test.ts`.
import { writeFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import { unwrap } from '@monty-sdk/core';
import { memoryStore, MontyRuntime } from '@monty-sdk/runtime';
import { billing, CHARGING, OPENING } from './open-files.ts';

const store = memoryStore();
const runtime = new MontyRuntime(billing(store));
unwrap(await runtime.execute(OPENING).result);
await runtime.execute(CHARGING).result;
writeFileSync(process.argv[2]!, brotliCompressSync((await store.get('chat'))!.bytes), { flag: 'wx' });
await runtime.dispose();
