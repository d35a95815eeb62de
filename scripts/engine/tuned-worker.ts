import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
// Nothing is compiled yet, so these modules must not lead to one of core's `#` imports.
import { DEFAULT_LIMITS } from '../../packages/monty-core/src/limits.ts';
import { frame, FrameReader } from '../../packages/monty-core/src/native/frames.ts';
import { encodeValue } from '../../packages/monty-core/src/values/encode.ts';
import { decodeEvent } from '../../packages/monty-core/src/wire/events.ts';
import { encodeLibrary, encodeRequest, type Feed, NOTHING } from '../../packages/monty-core/src/wire/requests.ts';
import { ENGINE_SOURCE } from '../paths.ts';
import { EXE } from '../programs.ts';
import { packedCore } from '../python/library.ts';
import { run, SetupError } from '../run.ts';
import { cargo } from './cargo.ts';
import { type Flavour, type Part, PARTS } from './parts.ts';
import { TARGET_DIR, toolchainOutput } from './toolchain.ts';

const SMALL_FEEDS = 2000;
const TRAINING_MS = 600_000;
const MIB = 1024 * 1024;
const PLAIN_FEED: Omit<Feed, 'source' | 'inputs'> = {
  kind: 'feed',
  scriptName: 'main.py',
  clock: 'system',
  timezone: undefined,
  randomSeed: NOTHING,
  cwd: '/',
  compat: true,
  hiding: [],
};

/**
 * For both builds. Cargo hashes these into the names of symbols, and a profile that was taken under other names is
 * silently ignored. The worker exits on a panic, so it has no use for unwinding.
 */
const SETTINGS = {
  CARGO_PROFILE_RELEASE_LTO: 'fat',
  CARGO_PROFILE_RELEASE_CODEGEN_UNITS: '1',
  CARGO_PROFILE_RELEASE_PANIC: 'abort',
};

async function buildWith(flag: string, folder: string, host: string): Promise<string> {
  const target = join(TARGET_DIR, folder);
  const env = { ...SETTINGS, CARGO_TARGET_DIR: target, CARGO_ENCODED_RUSTFLAGS: flag };
  // Naming the target keeps the flag away from build scripts and macros.
  await cargo(['build', '--locked', '--package', 'monty-worker', '--release', '--target', host], env);
  return join(target, host, 'release', `monty-worker${EXE}`);
}

/** The worker writes its profile when its input ends. */
async function train(executable: string, profile: string): Promise<void> {
  const budget = {
    ...DEFAULT_LIMITS,
    cpuMs: TRAINING_MS,
    streamBytes: MIB,
    tailBytes: MIB,
    inlineCheckpointBytes: MIB / 4,
  };
  const training = readFileSync(join(ENGINE_SOURCE, 'worker/training.py'), 'utf8');
  const rows = Array.from({ length: 20_000 }, (_, id) => ({ id, label: `item ${id}`, weight: id / 4 }));
  const request = (source: string, inputs: Uint8Array = NOTHING): Buffer =>
    frame(encodeRequest('fresh', budget, { ...PLAIN_FEED, source, inputs }));
  const small = Array<Buffer>(SMALL_FEEDS).fill(request('total = 1 + 2\n[total, "three"]'));
  const requests = [request(training), request('rows', encodeValue({ rows }, 'inputs')), ...small];
  const carryOn = frame(encodeRequest('keep', budget, { kind: 'settle', outcomes: new Map() }));

  const worker = spawn(executable, { env: { LLVM_PROFILE_FILE: profile }, stdio: ['pipe', 'pipe', 'inherit'] });
  let failure: string | undefined;
  let hasGreeted = false;
  const frames = new FrameReader((bytes) => {
    const event = hasGreeted ? decodeEvent(bytes) : undefined;
    hasGreeted = true;
    if (event && event.kind !== 'reply') return;
    if (event?.body.kind === 'yielded') return void worker.stdin.write(carryOn);
    if (event && event.body.kind !== 'returned') failure = JSON.stringify(event.body).slice(0, 1000);
    const next = failure === undefined ? requests.shift() : undefined;
    if (next) worker.stdin.write(next);
    else worker.stdin.end();
  });
  frames.maxBytes = Infinity;
  worker.stdout.on('data', (bytes: Buffer) => frames.push(bytes));
  worker.stdin.write(frame(encodeLibrary(packedCore())));
  await once(worker, 'close');
  if (requests.length > 0) throw new SetupError(`The training run failed: ${failure ?? 'the worker ended'}`);
}

async function build(_flavour: Flavour, into: string): Promise<void> {
  const host = await toolchainOutput('rustc', ['--print', 'host-tuple'], ENGINE_SOURCE);
  const merger = join(
    await toolchainOutput('rustc', ['--print', 'target-libdir'], ENGINE_SOURCE),
    `../bin/llvm-profdata${EXE}`,
  );
  if (!existsSync(merger))
    throw new SetupError("The tuned worker needs llvm-profdata. Add rustup's llvm-tools component.");
  const profiles = mkdtempSync(join(into, 'profiles-'));
  const [raw, merged] = [join(profiles, 'training.profraw'), join(profiles, 'training.profdata')];
  await train(await buildWith('-Cprofile-generate', 'instrumented', host), raw);
  await run(merger, ['merge', '--output', merged, raw]);
  copyFileSync(await buildWith(`-Cprofile-use=${merged}`, 'tuned', host), join(into, `monty-worker${EXE}`));
  rmSync(profiles, { recursive: true });
}

/** Takes the plain worker's place in a tarball and in the benchmarks. It is too slow to build for a first run. */
export const TUNED_WORKER: Part = {
  ...PARTS.worker!,
  title: 'the native worker, guided by a profile',
  minutes: 15,
  sources: [...PARTS.worker!.sources, '../../../scripts/engine/tuned-worker.ts'],
  build,
};
