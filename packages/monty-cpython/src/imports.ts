/** Comments and strings, in which `import` means nothing. One that never ends takes the rest, so this is linear. */
const NOT_CODE =
  /#.*|"""(?:\\[^]|[^\\])*?(?:"""|$)|'''(?:\\[^]|[^\\])*?(?:'''|$)|"(?:\\[^]|[^\\"\n])*"?|'(?:\\[^]|[^\\'\n])*'?/g;
const STATEMENT = /(?<![\p{ID_Continue}.])(?:from +([\w.]+) +)?import\b *(\([^()]*\)|[^\n;]*)/gu;

/**
 * The modules that the source's import statements name, at any depth. `from a import b` gives `a.b`, since only Python
 * can tell whether `b` is a module.
 */
export function importsOf(source: string): string[] {
  if (!source.includes('import')) return [];
  const code = source.replace(NOT_CODE, '').replace(/\\\n|\t/g, ' ');
  const modules = new Set<string>();
  for (const [, base, list] of code.matchAll(STATEMENT)) {
    for (const part of list!.split(',')) {
      const name = /[\w.]+/.exec(part)?.[0];
      modules.add([base, name].filter(Boolean).join('.'));
    }
  }
  return [...modules].filter((module) => /^\w/.test(module));
}

export function topOf(module: string): string {
  return module.split('.')[0]!;
}
