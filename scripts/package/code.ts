import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { ROOT } from '../paths.ts';
import { withCarriedMcpSdk } from './carried-mcp.ts';
import { ENTRIES } from './entries.ts';
import { OWN_SPECIFIER, PACKAGES, resolveOwn, type Target } from './workspace.ts';

const ENTRY = 'entry:';
/**
 * Libraries that are compiled in, with the module of each. The main entry and the worker need them, and a page that is
 * served with no bundler could not resolve them.
 */
export const INLINED: Record<string, string> = {
  comlink: 'dist/esm/comlink.mjs',
  'image-meta': 'dist/index.mjs',
  mime: 'dist/src/index.js',
};

function workspace(target: Target): Plugin {
  return {
    name: 'workspace',
    setup(bundler) {
      bundler.onResolve({ filter: /^entry:/ }, ({ path }) => ({ path: path.slice(ENTRY.length), namespace: 'entry' }));
      bundler.onLoad({ filter: /./, namespace: 'entry' }, ({ path }) => ({
        contents: ENTRIES[path]!.from.map((module) => `export * from '${module}';`).join('\n'),
        resolveDir: ROOT,
      }));
      bundler.onResolve({ filter: OWN_SPECIFIER }, ({ path, importer }) => ({
        path: resolveOwn(path, importer, target),
      }));
      bundler.onResolve({ filter: new RegExp(`^(${Object.keys(INLINED).join('|')})$`) }, ({ path }) => ({
        path: join(ROOT, 'node_modules', path, INLINED[path]!),
      }));
      // These are written by the engine's build, which `npm start` does only in part.
      bundler.onResolve({ filter: /^\.\/engine\// }, () => ({ external: true }));
    },
  };
}

async function bundle(
  target: Target,
  entryPoints: Record<string, string>,
  outdir: string,
  splitting: boolean,
): Promise<void> {
  await build({
    entryPoints,
    outdir,
    splitting,
    absWorkingDir: ROOT,
    bundle: true,
    format: 'esm',
    target: 'es2022',
    platform: target,
    packages: 'external',
    // One flat folder, so that `import.meta.url` finds the engine from any chunk.
    chunkNames: `${target}-[hash]`,
    plugins: [workspace(target), ...(target === 'node' ? [withCarriedMcpSdk] : [])],
    logLevel: 'warning',
  });
}

/** A few files load much sooner than hundreds. Entries share chunks, so that there is one copy of each class. */
export async function bundleCode(outdir: string): Promise<void> {
  const names = Object.keys(ENTRIES);
  const forNode = Object.fromEntries(
    names.map((name) => [ENTRIES[name]!.nodeOnly ? name : `${name}.node`, ENTRY + name]),
  );
  const forBrowser = Object.fromEntries(
    names.filter((name) => !ENTRIES[name]!.nodeOnly).map((name) => [name, ENTRY + name]),
  );
  const others = {
    cli: join(PACKAGES, 'monty-cli/dist/main.js'),
    'deepagents-static': '@monty-sdk/agents/deepagents-static',
  };
  await Promise.all([
    bundle('node', { ...forNode, ...others }, outdir, true),
    bundle('browser', forBrowser, outdir, true),
    bundle('node', { 'worker.node': '@monty-sdk/core/worker' }, outdir, false),
    bundle('browser', { worker: '@monty-sdk/core/worker' }, outdir, false),
  ]);
}
