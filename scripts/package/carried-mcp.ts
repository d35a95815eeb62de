// The MCP server's SDK installs 20 MB, which few need. So it is an optional peer, and the package carries a small copy for
// `monty-sdk mcp` and `createMcpServer` to use in Node when the application has none.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { PACKAGES } from './workspace.ts';

const SDK = '@modelcontextprotocol/server';
const FILE = 'mcp-sdk.js';
const SDK_IMPORT = /\bimport\('@modelcontextprotocol\/server(\/stdio)?'\)/g;

/** Gives the folders of the libraries that went into it. */
export async function bundleMcpSdk(outdir: string): Promise<string[]> {
  const resolveDir = join(PACKAGES, 'monty-cli');
  const { metafile } = await build({
    stdin: { contents: `export * from '${SDK}';\nexport * from '${SDK}/stdio';`, resolveDir },
    absWorkingDir: resolveDir,
    outfile: join(outdir, FILE),
    bundle: true,
    minify: true,
    keepNames: true,
    metafile: true,
    format: 'esm',
    target: 'es2022',
    platform: 'node',
    mainFields: ['module', 'main'],
    logLevel: 'warning',
  });
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  return [...new Set(folders)].map((folder) => join(resolveDir, folder));
}

/** The application's own copy comes first, because its transports and handlers expect that copy's classes. */
export const withCarriedMcpSdk: Plugin = {
  name: 'carried-mcp-sdk',
  setup(bundler) {
    bundler.onLoad({ filter: /monty-(agents|cli)[\\/]dist[\\/].*\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(SDK_IMPORT, `$&.catch(() => import('./${FILE}'))`),
    }));
    bundler.onResolve({ filter: /^\.\/mcp-sdk\.js$/ }, () => ({ external: true }));
  },
};
