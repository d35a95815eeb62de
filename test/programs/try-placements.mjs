// Tries all four placements in Node, Bun or Deno. It disposes no platform, since none may keep the process alive.
import { defaultPlatform, MontyWasm } from 'monty-sdk';
import { MontyNative } from 'monty-sdk/node';
import { tryPlatform } from './try-platform.mjs';

if (defaultPlatform().name !== 'native') throw new Error(defaultPlatform().fallbackReason);
await tryPlatform(defaultPlatform(), { canKill: true });
await tryPlatform(new MontyNative({ isolation: 'none' }), { canKill: false });
await tryPlatform(new MontyWasm(), { canKill: true });
await tryPlatform(new MontyWasm({ isolation: 'none' }), { canKill: false });
console.log('All four placements work.');
