import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const TYPES: Record<string, string> = {
  '': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.wasm': 'application/wasm',
};

export interface Site {
  origin: string;
  files: Map<string, Uint8Array>;
  /** The paths asked for since this was last cleared. */
  fetched: Set<string>;
  server: Server;
}

function folderOf(name: string): string {
  return dirname(fileURLToPath(import.meta.resolve(name)));
}

async function siteFiles(): Promise<Map<string, Uint8Array>> {
  const [ours, pyodide] = [folderOf('monty-sdk'), folderOf('pyodide')];
  const page = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
  const { outputFiles } = await build({
    entryPoints: { monty: page('monty.ts'), 'with-pyodide': page('pyodide.ts'), worker: join(ours, 'worker.js') },
    outdir: '/',
    bundle: true,
    minify: true,
    splitting: true,
    format: 'esm',
    external: ['node:*', 'ws'],
    write: false,
  });
  const read = (folder: string, name: string, under: string): [string, Uint8Array] => [
    under + name,
    readFileSync(join(folder, name)),
  ];
  return new Map([
    ['/', new TextEncoder().encode('<!doctype html><link rel="icon" href="data:,">')],
    ...outputFiles.map(({ path, contents }): [string, Uint8Array] => [`/${path.split(/[\\/]/).at(-1)}`, contents]),
    ...['interpreter.wasm', 'checker.wasm'].map((name) => read(join(ours, 'engine'), name, '/engine/')),
    ...readdirSync(pyodide)
      .filter((name) => extname(name))
      .map((name) => read(pyodide, name, '/pyodide/')),
  ]);
}

/** Both pages as a bundler would make them, on loopback, with no caching and no compression. */
export async function serveSite(): Promise<Site> {
  const files = await siteFiles();
  const fetched = new Set<string>();
  const server = createServer(({ url = '/' }, response) => {
    const file = files.get(url);
    if (file) fetched.add(url);
    const type = TYPES[extname(url)] ?? 'application/octet-stream';
    response.writeHead(file ? 200 : 404, { 'content-type': type, 'cache-control': 'no-store' }).end(file);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, files, fetched, server };
}
