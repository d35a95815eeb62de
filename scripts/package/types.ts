import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { ENTRIES } from './entries.ts';
import { OWN_SPECIFIER, PACKAGES, resolveOwn } from './workspace.ts';

/** In a statement or an `import()` type, and not in a comment's example. */
const SPECIFIER = /^(?!\s*(?:\*|\/\*))(.*?(?:\bfrom |\bimport ?\(?))(['"])([^'"]+)\2/gm;

/** Copies the declarations that the entries reach, with relative paths in place of the workspace's names. */
export function copyTypes(outdir: string): void {
  const copied = new Set<string>();
  const placeOf = (file: string): string =>
    join(outdir, 'types', relative(PACKAGES, file).replace(`${sep}dist${sep}`, sep));

  function rewrite(text: string, source: string, destination: string): string {
    return text.replace(SPECIFIER, (whole, before: string, _quote, specifier: string) => {
      const isOwn = OWN_SPECIFIER.test(specifier);
      if (!isOwn && !specifier.startsWith('.')) return whole;
      const module = isOwn ? resolveOwn(specifier, source, 'browser') : resolve(dirname(source), specifier);
      const stem = module.replace(/\.[jt]s$/, '');
      copy(`${stem}.d.ts`);
      const path = relative(dirname(destination), placeOf(stem)).replaceAll(sep, '/');
      return `${before}'${path.startsWith('.') ? '' : './'}${path}.js'`;
    });
  }

  function write(text: string, source: string, destination: string): void {
    mkdirSync(dirname(destination), { recursive: true });
    writeFileSync(destination, rewrite(text, source, destination));
  }

  function copy(file: string): void {
    if (copied.has(file)) return;
    copied.add(file);
    write(readFileSync(file, 'utf8'), file, placeOf(file));
  }

  for (const [name, { from }] of Object.entries(ENTRIES)) {
    write(from.map((module) => `export * from '${module}';\n`).join(''), PACKAGES, join(outdir, `${name}.d.ts`));
  }
  writeFileSync(join(outdir, 'worker.d.ts'), 'export {};\n');
}
