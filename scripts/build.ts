// Usage: tsx scripts/build.ts [engine parts]. With none, it builds them all.
import { buildEngine } from './engine/cache.ts';
import { assemblePackage } from './package/assemble.ts';
import { announce, main } from './run.ts';
import { turbo } from './turbo.ts';

await main(async () => {
  await buildEngine(process.argv.slice(2));
  announce('Compiling the TypeScript (seconds)');
  await turbo(['build', '--filter=./packages/*', '--output-logs=errors-only']);
  await assemblePackage();
});
