import { copyFileSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXE } from '../programs.ts';
import { cargo } from './cargo.ts';
import { INTERPRETER_SOURCES } from './interpreter-tree.ts';
import { writeNotices } from './notices.ts';
import { TARGET_DIR, WASM_TARGET } from './toolchain.ts';

/** `quick` is for work on the Rust, `plain` for tests and demos, and `tuned` is what users get. */
export type Flavour = 'quick' | 'plain' | 'tuned';

/** One of the things that are made from the Rust. */
export interface Part {
  title: string;
  /** On two cores, after the parts above it. */
  minutes: number;
  /** Whether it is the same in every flavour. */
  hasOneFlavour?: boolean;
  /** What it is built from, relative to the engine's folder, besides the workspace's own files. */
  sources: string[];
  /** Where its files go, relative to `dist/engine`. */
  folder: string;
  build(flavour: Flavour, into: string): Promise<void>;
}

const SESSION_SOURCES = [...INTERPRETER_SOURCES, 'session', '../upgrade/session.rs', '../upgrade/source_map.rs'];
const NATIVE_FOLDER = `${process.platform}-${process.arch}`;
const ADDON_LIBRARY =
  { win32: 'monty_addon.dll', darwin: 'libmonty_addon.dylib' }[process.platform as string] ?? 'libmonty_addon.so';

/** As a setting and not a profile, so that the other crates are shared with the plain build. */
const UNOPTIMISED = ['monty', 'monty-sdk-session'].flatMap((crate) =>
  ['opt-level=0', 'incremental=true'].map((setting) => `--config=profile.release.package.${crate}.${setting}`),
);

/** Less inlining makes the download 6% smaller. Cargo's own `opt-level = "z"` would also halve the speed. */
const THRESHOLDS = '-inline-threshold=10 -inlinehint-threshold=200';
const LESS_INLINING = `--config=target.${WASM_TARGET}.rustflags=["-Cllvm-args=${THRESHOLDS}"]`;

function compile(crate: string, profile: string, flavour: Flavour, ...more: string[]): Promise<void> {
  const settings = flavour === 'quick' ? UNOPTIMISED : [];
  return cargo(['build', '--locked', '--package', crate, '--profile', profile, ...settings, ...more]);
}

function native(crate: string, built: string, name: string): Part['build'] {
  return async (flavour, into) => {
    const profile = flavour === 'tuned' ? 'tuned' : 'release';
    await compile(crate, profile, flavour);
    copyFileSync(join(TARGET_DIR, profile, built), join(into, name));
  };
}

function wasm(crate: string, name: string, plainProfile: string, whenTuned: string[] = []): Part['build'] {
  return async (flavour, into) => {
    const profile = flavour === 'tuned' ? `tuned-${plainProfile}` : plainProfile;
    await compile(crate, profile, flavour, '--target', WASM_TARGET, ...(flavour === 'tuned' ? whenTuned : []));
    const module = join(TARGET_DIR, WASM_TARGET, profile, `${crate.replace('-', '_')}.wasm`);
    await cargo(['run', '--locked', '--quiet', '--package', 'monty-bindgen', '--profile', 'tool', module, name, into]);
    renameSync(join(into, `${name}_bg.wasm`), join(into, `${name}.wasm`));
    // The glue keeps its one instance in variables. Inside a function, it can make as many as we need.
    const glue = readFileSync(join(into, `${name}.js`), 'utf8');
    writeFileSync(join(into, `${name}-glue.js`), `export function createGlue() {\n${glue}\nreturn wasm_bindgen;\n}\n`);
    rmSync(join(into, `${name}.js`));
  };
}

export const PARTS: Record<string, Part> = {
  worker: {
    title: 'the native worker',
    minutes: 5,
    sources: [...SESSION_SOURCES, 'worker'],
    folder: NATIVE_FOLDER,
    build: native('monty-worker', `monty-worker${EXE}`, `monty-worker${EXE}`),
  },
  addon: {
    title: 'the native addon',
    minutes: 1,
    sources: [...SESSION_SOURCES, 'addon'],
    folder: NATIVE_FOLDER,
    build: native('monty-addon', ADDON_LIBRARY, 'monty.node'),
  },
  wasm: {
    title: 'the interpreter as wasm',
    minutes: 6,
    sources: [...SESSION_SOURCES, 'wasm', 'bindgen'],
    folder: '.',
    build: wasm('monty-wasm', 'interpreter', 'wasm', [LESS_INLINING]),
  },
  checker: {
    title: 'the type checker as wasm',
    minutes: 6,
    hasOneFlavour: true,
    sources: ['checker', 'wasm/build.rs', 'wasm/src/allocator.rs', 'bindgen'],
    folder: '.',
    build: wasm('monty-checker', 'checker', 'checker'),
  },
  notices: {
    title: 'the licence notices of the crates',
    minutes: 1,
    hasOneFlavour: true,
    sources: ['../../../scripts/engine/notices.ts', '../../../scripts/python/CPYTHON-LICENSE.txt'],
    folder: '.',
    build: (_flavour, into) => writeNotices(join(into, 'THIRD-PARTY-NOTICES.txt')),
  },
};
