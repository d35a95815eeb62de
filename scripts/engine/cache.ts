import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { installFiles } from '../files.ts';
import { CACHE, CORE, ENGINE_SOURCE, ROOT } from '../paths.ts';
import { writeLibrary } from '../python/library.ts';
import { takeCPython } from '../python/take.ts';
import { announce, SetupError } from '../run.ts';
import { type Flavour, type Part, PARTS } from './parts.ts';
import { RUST_VERSION } from './toolchain.ts';
import { TUNED_WORKER } from './tuned-worker.ts';

const BUILT = join(CACHE, 'engine');
const SOURCE_FILE = /\.(rs|toml|lock|pyi?|ts|json|txt|patch)$/;
const NOT_SOURCE = /^(\.|target$|__pycache__$)/;

function sourceFiles(path: string): string[] {
  if (!statSync(path).isDirectory()) return SOURCE_FILE.test(path) ? [path] : [];
  const names = readdirSync(path).filter((name) => !NOT_SOURCE.test(name));
  return names.sort().flatMap((name) => sourceFiles(join(path, name)));
}

function fingerprint(part: Part, flavour: Flavour): string {
  const hash = createHash('sha256').update(JSON.stringify([RUST_VERSION, flavour, part.folder, process.env.RUSTFLAGS]));
  const sources = ['Cargo.toml', 'Cargo.lock', ...part.sources].map((source) => join(ENGINE_SOURCE, source));
  for (const file of [join(ROOT, 'scripts/engine/parts.ts'), ...sources].flatMap(sourceFiles)) {
    hash.update(`${file.slice(ROOT.length)}\0`).update(readFileSync(file));
  }
  return hash.digest('hex').slice(0, 16);
}

/** Checkouts share Cargo's folder, and Cargo goes by dates. It must not take another checkout's build for this one's. */
function claimCargoFolder(): void {
  const stamp = join(CACHE, 'last-checkout');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === ROOT) return;
  const now = new Date();
  for (const file of sourceFiles(ENGINE_SOURCE)) utimesSync(file, now, now);
  writeFileSync(stamp, ROOT);
}

async function ensureBuilt(name: string, part: Part, flavour: Flavour): Promise<string> {
  const folder = join(BUILT, `${name}-${fingerprint(part, flavour)}`);
  if (existsSync(folder)) return folder;
  announce(`Building ${part.title} (up to ${part.minutes} min on two cores; later runs reuse it)`);
  mkdirSync(BUILT, { recursive: true });
  claimCargoFolder();
  // An interrupted build must not look like a finished one.
  const unfinished = mkdtempSync(`${folder}-unfinished-`);
  try {
    await part.build(flavour, unfinished);
    if (!existsSync(folder)) renameSync(unfinished, folder);
  } finally {
    rmSync(unfinished, { recursive: true, force: true });
  }
  return folder;
}

/** Puts these parts, or all of them, in `packages/monty-core/dist/engine`. */
export async function buildEngine(names: readonly string[], flavour: Flavour): Promise<void> {
  await takeCPython();
  writeLibrary(join(CORE, 'dist/engine'));
  for (const name of names.length > 0 ? names : Object.keys(PARTS)) {
    const part = flavour === 'tuned' && name === 'worker' ? TUNED_WORKER : PARTS[name];
    if (!part) throw new SetupError(`The engine has no part "${name}". It has: ${Object.keys(PARTS).join(', ')}.`);
    const built = await ensureBuilt(name, part, part.hasOneFlavour ? 'plain' : flavour);
    installFiles(built, join(CORE, 'dist/engine', part.folder));
  }
}
