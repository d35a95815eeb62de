// Usage: npm run bench -- [--json] [suites]. With no suites, it runs them all.
import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { MontyWasm } from 'monty-sdk';
import { MontyNative } from 'monty-sdk/node';
import { main, SetupError } from '../scripts/run.ts';
import { type Contender, NAMES } from './contenders/contender.ts';
import { pydanticNode, pyodide } from './contenders/node-peers.ts';
import { ours } from './contenders/ours.ts';
import { cpython, pydanticPython } from './contenders/python-peers.ts';
import type { Row } from './measure.ts';
import { rowText, verdictText } from './report.ts';
import { inChromium } from './suites/browser.ts';
import { capacity } from './suites/capacity.ts';
import { coldStart } from './suites/cold-start.ts';
import { crowding } from './suites/crowding.ts';
import { everyday } from './suites/everyday.ts';
import { fleet } from './suites/fleet.ts';
import { growth } from './suites/growth.ts';
import { packages } from './suites/packages.ts';
import { besidePeers } from './suites/peers.ts';
import { runtimeCosts } from './suites/runtime.ts';
import { stalls } from './suites/stalls.ts';
import { stored } from './suites/stored.ts';
import { judge } from './targets.ts';

const SUITES: Record<string, (contenders: readonly Contender[]) => AsyncIterable<Row>> = {
  capacity,
  start: coldStart,
  runtime: runtimeCosts,
  peers: besidePeers,
  everyday,
  crowding,
  browser: inChromium,
  growth,
  stored,
  fleet,
  packages,
  stalls,
};

const PEERS = {
  [NAMES.pydanticPython]: pydanticPython,
  [NAMES.pydanticNode]: pydanticNode,
  [NAMES.pyodide]: pyodide,
  [NAMES.cpython]: cpython,
};

async function gather(): Promise<{ contenders: Contender[]; unavailable: Record<string, string> }> {
  const contenders = [
    ours(NAMES.process, new MontyNative()),
    ours(NAMES.addon, new MontyNative({ isolation: 'none' })),
    ours(NAMES.worker, new MontyWasm()),
  ];
  const unavailable: Record<string, string> = {};
  for (const [name, start] of Object.entries(PEERS)) {
    try {
      contenders.push(await start());
    } catch (error) {
      unavailable[name] = (error as Error).message.split('\n')[0]!;
    }
  }
  return { contenders, unavailable };
}

await main(async () => {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { json: { type: 'boolean' } } });
  const unknown = positionals.find((name) => !Object.hasOwn(SUITES, name));
  if (unknown) throw new SetupError(`There is no suite "${unknown}". There are: ${Object.keys(SUITES).join(', ')}.`);
  const say = values.json ? console.error : console.log;

  const { contenders, unavailable } = await gather();
  const machine = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${process.platform}, Node ${process.version}`;
  const versions = Object.fromEntries(contenders.map(({ name, version }) => [name, version]));
  say(
    `${machine}\n${Object.entries(versions)
      .map((pair) => pair.join(' '))
      .join(', ')}`,
  );
  for (const [name, reason] of Object.entries(unavailable))
    say(`${name} could not be installed, and is left out: ${reason}`);

  const rows: Row[] = [];
  try {
    for (const name of positionals.length > 0 ? positionals : Object.keys(SUITES)) {
      for await (const row of SUITES[name]!(contenders)) {
        rows.push(row);
        say(`\n${rowText(row)}`);
      }
    }
  } finally {
    await Promise.all(contenders.map((contender) => contender.dispose()));
  }
  const targets = judge(rows);
  say(['\nTargets', ...targets.map(verdictText)].join('\n'));
  if (values.json) console.log(JSON.stringify({ machine, versions, unavailable, rows, targets }, undefined, 2));
});
