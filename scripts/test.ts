// Runs every suite, on what `npm run build` has made.
import { fastMcpPython } from './python-environment.ts';
import { announce, main } from './run.ts';
import { ensureChromium, ensurePostgres, ensureRedis } from './test-programs.ts';
import { turbo } from './turbo.ts';

await main(async () => {
  const programs = {
    CHROMIUM_PATH: await ensureChromium(),
    REDIS_SERVER_PATH: await ensureRedis(),
    POSTGRES_PATH: await ensurePostgres(),
  };
  await fastMcpPython();
  announce('Running the tests, in Node and in Chromium (about 18 minutes on two cores)');
  // It stops at the first suite that fails, so that the failure is the last thing in the log.
  await turbo(['test', 'test:package', '--concurrency=1'], programs);
});
