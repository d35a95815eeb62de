import { copyFileSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXE } from '../programs.ts';
import { writeNotices } from './notices.ts';
import { cargo, TARGET_DIR, WASM_TARGET } from './toolchain.ts';

/** One of the things that are made from the Rust. */
export interface Part {
  title: string;
  /** On two cores, with nothing built yet. */
  minutes: number;
  profile: string;
  /** What it is built from, relative to the engine's folder, besides the workspace's own files. */
  sources: string[];
  /** Where its files go, relative to `dist/engine`. */
  folder: string;
  build(profile: string, into: string): Promise<void>;
}

const SESSION_SOURCES = ['session', 'compat', '../python'];
const NATIVE_FOLDER = `${process.platform}-${process.arch}`;
const ADDON_LIBRARY =
  { win32: 'monty_addon.dll', darwin: 'libmonty_addon.dylib' }[process.platform as string] ?? 'libmonty_addon.so';

function native(crate: string, built: string, name: string): Part['build'] {
  return async (profile, into) => {
    await cargo(['build', '--locked', '--package', crate, '--profile', profile]);
    copyFileSync(join(TARGET_DIR, profile, built), join(into, name));
  };
}

function wasm(crate: string, name: string): Part['build'] {
  return async (profile, into) => {
    await cargo(['build', '--locked', '--package', crate, '--profile', profile, '--target', WASM_TARGET]);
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
    profile: 'release',
    sources: [...SESSION_SOURCES, 'worker'],
    folder: NATIVE_FOLDER,
    build: native('monty-worker', `monty-worker${EXE}`, `monty-worker${EXE}`),
  },
  addon: {
    title: 'the native addon',
    minutes: 4,
    profile: 'release',
    sources: [...SESSION_SOURCES, 'addon'],
    folder: NATIVE_FOLDER,
    build: native('monty-addon', ADDON_LIBRARY, 'monty.node'),
  },
  wasm: {
    title: 'the interpreter as wasm',
    minutes: 6,
    profile: 'wasm',
    sources: [...SESSION_SOURCES, 'wasm', 'bindgen'],
    folder: '.',
    build: wasm('monty-wasm', 'interpreter'),
  },
  checker: {
    title: 'the type checker as wasm',
    minutes: 6,
    profile: 'checker',
    sources: ['checker', 'wasm/build.rs', 'wasm/src/allocator.rs', 'bindgen'],
    folder: '.',
    build: wasm('monty-checker', 'checker'),
  },
  notices: {
    title: 'the licence notices of the crates',
    minutes: 1,
    profile: 'release',
    sources: ['../../../scripts/engine/notices.ts'],
    folder: '.',
    build: (_profile, into) => writeNotices(join(into, 'THIRD-PARTY-NOTICES.txt')),
  },
};
