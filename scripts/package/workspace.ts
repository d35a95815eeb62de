import { readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { ROOT } from '../paths.ts';

export const PACKAGES: string = join(ROOT, 'packages');
export type Target = 'node' | 'browser';

type Choice = string | { node?: string; default: string };
type Manifest = Partial<Record<'exports' | 'imports', Record<string, Choice>>>;

/** The built file that one of our own specifiers names: `@monty-sdk/…`, or a `#…` in the package of `importer`. */
export function resolveOwn(specifier: string, importer: string, target: Target): string {
  const isPrivate = specifier.startsWith('#');
  const [, name, ...subpath] = specifier.split('/');
  const folder = join(PACKAGES, isPrivate ? relative(PACKAGES, importer).split(sep)[0]! : `monty-${name}`);
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
  const choice = isPrivate ? manifest.imports?.[specifier] : manifest.exports?.[['.', ...subpath].join('/')];
  if (!choice) throw new Error(`${folder} has no ${specifier}.`);
  return join(
    folder,
    typeof choice === 'string' ? choice : ((target === 'node' ? choice.node : undefined) ?? choice.default),
  );
}

export const OWN_SPECIFIER: RegExp = /^(@monty-sdk\/|#)/;
