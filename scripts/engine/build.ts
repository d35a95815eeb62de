// Usage: tsx scripts/engine/build.ts [--quick] [worker] [addon] [wasm] [checker] [notices]
import { parseArgs } from 'node:util';
import { main } from '../run.ts';
import { buildEngine } from './cache.ts';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { quick: { type: 'boolean' } } });
await main(() => buildEngine(positionals, values.quick ? 'quick' : 'plain'));
