import { cargo, WASM_TARGET } from './engine/toolchain.ts';
import { announce, main } from './run.ts';

const WASM_CRATES = ['monty-wasm', 'monty-checker'];

await main(async () => {
  announce('Checking the Rust with rustfmt and clippy (a few minutes the first time)');
  await cargo(['fmt', '--all', '--check']);
  const clippy = (args: string[]): Promise<void> =>
    cargo(['clippy', '--locked', '--quiet', ...args, '--', '--deny', 'warnings']);
  await clippy(['--workspace', '--all-targets', ...WASM_CRATES.flatMap((name) => ['--exclude', name])]);
  await clippy(['--target', WASM_TARGET, ...WASM_CRATES.flatMap((name) => ['--package', name])]);
});
