import { join } from 'node:path';
import { cargo } from './engine/cargo.ts';
import { filesUnder, OUR_FILES } from './engine/interpreter-tree.ts';
import { toolchainEnvironment, WASM_TARGET } from './engine/toolchain.ts';
import { takeCPython } from './python/take.ts';
import { announce, main, run } from './run.ts';

const NATIVE_CRATES = ['monty-sdk-session', 'monty-worker', 'monty-addon', 'monty-bindgen'];
const WASM_CRATES = ['monty-wasm', 'monty-checker'];

const packages = (names: string[]): string[] => names.flatMap((name) => ['--package', name]);

await main(async () => {
  announce('Checking the Rust with rustfmt and clippy (a few minutes the first time)');
  await takeCPython();
  await cargo(['fmt', '--check', ...packages([...NATIVE_CRATES, ...WASM_CRATES])]);
  // The makers' files in the interpreter keep their own layout.
  const ours = filesUnder(OUR_FILES).map((file) => join(OUR_FILES, file));
  await run('rustfmt', ['--check', '--edition', '2024', ...ours], { env: await toolchainEnvironment() });
  const clippy = (args: string[]): Promise<void> =>
    cargo(['clippy', '--locked', '--quiet', ...args, '--', '--deny', 'warnings']);
  await clippy(packages(['monty', ...NATIVE_CRATES]));
  await clippy(['--target', WASM_TARGET, ...packages(WASM_CRATES)]);
});
