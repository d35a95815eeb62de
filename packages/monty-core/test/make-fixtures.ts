// Usage: tsx test/make-fixtures.ts
// Writes the fixtures of the present snapshot format, and replaces none: each must open in every later version.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { MontyRepl, type MontyReplOptions, unwrap } from '@monty-sdk/core';
import { pack, PROGRAMS, runPart } from './stored-programs.ts';

const SETUP = `
import datetime, json, random, re
from dataclasses import dataclass
from decimal import Decimal

@dataclass
class Point:
    x: int
    def double(self): return self.x * 2
    def fail(self): return self.x / 0

def counter():
    seen = []
    return lambda: seen.append(1) or len(seen)

async def ask_later(): return await plain()

starts += 1
tick = counter()
tick()
point = Point(3)
kinds = (2**70, 7.0, b"\\xff", {1}, Decimal("1.20"), datetime.date(2024, 2, 29))
pattern = re.compile(r"\\d+")
random.seed(42)
`;

const PAUSING = `
import asyncio
x = 2
print("asking")
answers = await asyncio.gather(fetch(), approve("refund", amount=120), approve("email"))
print("done")
answers + [x]
`;

function keep(file: string, snapshot: Uint8Array, content = snapshot) {
  const folder = new URL(`fixtures/format-${new DataView(snapshot.buffer).getUint16(8, true)}/`, import.meta.url);
  mkdirSync(folder, { recursive: true });
  if (!existsSync(new URL(file, folder))) writeFileSync(new URL(file, folder), content);
}

async function write(name: string, options: MontyReplOptions, prepare: (repl: MontyRepl) => Promise<unknown>) {
  const repl = new MontyRepl({ preamble: 'starts = 0', ...options });
  await prepare(repl);
  keep(`${name}.snapshot`, await repl.snapshot());
}

await write('idle', {}, async (repl) =>
  unwrap(await repl.feedRun(SETUP, { scriptName: 'setup.py', inputs: { rows: [{ id: 1 }] } })),
);
await write('signed', { snapshotKey: 'fixture key' }, (repl) => repl.setVar('x', 1));
await write('paused', { externalFunctions: { fetch: async () => 'fetched' } }, async (repl) => {
  await repl.setVar('x', 1);
  await repl.feedStart(PAUSING);
});

for (const { name, setup, pauses } of PROGRAMS) {
  const repl = new MontyRepl();
  const snapshots: Uint8Array[] = [];
  const store = async () => snapshots.push(await repl.snapshot());
  await runPart(repl, setup);
  await store();
  await runPart(repl, pauses, store);
  await store();
  keep(`${name}.snapshots.br`, snapshots[0]!, pack(snapshots));
}
