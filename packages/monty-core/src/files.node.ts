import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Where one of the package's own files is. A bundler moves this code and leaves those files in `node_modules`. */
export function packageFile(name: string): string {
  // In a CommonJS bundle, `import.meta` is empty.
  const here = import.meta.url?.startsWith('file:')
    ? fileURLToPath(import.meta.url)
    : (process.argv[1] ?? process.execPath);
  const beside = join(dirname(here), name);
  if (existsSync(beside)) return beside;
  for (const from of [here, join(process.cwd(), 'index.js')]) {
    const folders = createRequire(from).resolve.paths('monty-sdk') ?? [];
    const installed = folders.map((folder) => join(folder, 'monty-sdk/dist', name)).find((path) => existsSync(path));
    if (installed) return installed;
  }
  return beside;
}
