import { invalidArgument, messageOf, MontyError } from '@monty-sdk/base';
import type { CPythonOptions } from '../options.ts';
import { distributionUrl } from '../packages/catalog.ts';
import { download, urlIn } from '../packages/download.ts';
import type { Place } from '../place.ts';
import { connectFrame } from './frame.ts';

/** The Pyodide that a page gets when it serves none of its own. */
const VERSION = '314.0.3';
const CACHE = `monty-sdk-cpython-${VERSION}`;

/** A browser may refuse storage, which only means downloading again. */
async function inCache<T>(use: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  try {
    return await use(await caches.open(CACHE));
  } catch {
    return undefined;
  }
}

export function placeFor({ packageDir, packages, mirror }: CPythonOptions): Place {
  if (packageDir && !packages)
    throw invalidArgument('A browser cannot list what packageDir holds. Give `packages` too.');
  const location = String(packageDir ?? mirror ?? distributionUrl(VERSION));
  const recall = (file: string): Promise<Uint8Array | undefined> =>
    inCache(async (cache) => (await cache.match(urlIn(location, file)))?.bytes());
  const keep = async (file: string, bytes: Uint8Array): Promise<void> =>
    inCache((cache) => cache.put(urlIn(location, file), new Response(bytes as BodyInit)));
  return {
    folder: {
      location,
      list: () => undefined,
      keep,
      async read(file, onProgress) {
        const kept = await recall(file);
        return kept ?? (packageDir ? download(urlIn(location, file), onProgress).catch(() => undefined) : undefined);
      },
    },
    version: () => VERSION,
    async readRuntime(file, onProgress) {
      const url = urlIn(location, file);
      try {
        // The site's own files can change under the same name, so we leave caching them to its server's headers.
        const kept = packageDir ? undefined : await recall(file);
        const bytes = kept ?? (await download(url, onProgress));
        if (new TextDecoder().decode(bytes.subarray(0, 1)) === '<') throw new Error('the server answered with a page');
        if (!kept && !packageDir) await keep(file, bytes);
        return bytes;
      } catch (cause) {
        const remedy = `Run \`npm install pyodide@${VERSION}\`, and serve the files of node_modules/pyodide at packageDir.`;
        throw new MontyError('missing-dependency', `${url} could not be loaded: ${messageOf(cause)}. ${remedy}`, {
          cause,
        });
      }
    },
    connector: () => connectFrame,
  };
}
