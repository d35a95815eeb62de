// The Python that ships with the interpreter. At the top of `dist`, where the path to `engine` is the same in a bundle.
import { encodeLibrary } from './wire/requests.ts';

let library: Uint8Array | undefined;

/** The request that gives a new worker the part of the library that any script may need. */
export async function libraryRequest(): Promise<Uint8Array> {
  return (library ??= encodeLibrary((await import('./engine/python-core.js')).default));
}

/** The source of one of the other modules. */
export async function fetchModule(name: string): Promise<string | undefined> {
  const { LOADERS } = await import('./engine/python.js');
  const load = LOADERS.find(([outer]) => `${name}.`.startsWith(`${outer}.`))?.[1];
  const sources = (await load?.())?.default;
  return sources && Object.hasOwn(sources, name) ? sources[name] : undefined;
}
