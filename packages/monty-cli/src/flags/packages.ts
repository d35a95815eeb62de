import type { MontyPlatform } from '@monty-sdk/core';
import type { Flags } from '../arguments.ts';
import { usageError } from '../exit.ts';
import { hostPath } from '../files.ts';

/** CPython, if the flags ask for it. */
export async function fallbackFor({ packages, packageDir }: Flags): Promise<MontyPlatform | undefined> {
  if (packages.length === 0 && packageDir === undefined) return undefined;
  const names = packages.flatMap((list) => list.split(/[\s,]+/)).filter(Boolean);
  if ((packages.length > 0 && names.length === 0) || names.some((name) => !/^[\w.-]+$/.test(name))) {
    throw usageError(`--packages takes names with no versions, as in pandas,openpyxl, not "${packages.join(',')}".`);
  }
  const { cpython } = await import('@monty-sdk/cpython');
  return cpython({ packages: names.length > 0 ? names : undefined, packageDir: packageDir && hostPath(packageDir) });
}
