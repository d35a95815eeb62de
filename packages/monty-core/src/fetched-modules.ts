// At the top of `dist`, where the path to `engine` is the same in a bundle.

/** The source of one of the large modules that the interpreter does not carry. */
export async function fetchModule(name: string): Promise<string | undefined> {
  const { LOADERS } = await import('./engine/python.js');
  const load = LOADERS.find(([outer]) => `${name}.`.startsWith(`${outer}.`))?.[1];
  const sources = (await load?.())?.default;
  return sources && Object.hasOwn(sources, name) ? sources[name] : undefined;
}
