// Usage: tsx scripts/build.ts [--tuned] [engine parts]. With no parts, it builds them all.
import { parseArgs } from 'node:util';
import { buildEngine } from './engine/cache.ts';
import { assemblePackage } from './package/assemble.ts';
import { announce, main } from './run.ts';
import { turbo } from './turbo.ts';

await main(async () => {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { tuned: { type: 'boolean' } } });
  // npm runs the same `prepare` script to pack as to install from git, where nobody wants the longer wait.
  const isPacking = ['pack', 'publish'].includes(process.env.npm_command ?? '');
  await buildEngine(positionals, values.tuned || isPacking ? 'tuned' : 'plain');
  announce('Compiling the TypeScript (seconds)');
  await turbo(['build', '--filter=./packages/*', '--output-logs=errors-only']);
  await assemblePackage();
});
