import { invalidArgument } from '@monty-sdk/base';
import type { Preamble } from '@monty-sdk/core/internal';
import type { FileSystem } from '@monty-sdk/vfs';
import type { ExtensionCoordinator } from '../extension/coordinator.ts';
import { lazyFs } from '../lazy-fs.ts';
import type { Mounts } from '../os-call/session-files.ts';
import type { MontyRuntimeOptions } from './options.ts';

/** Those of the extensions, in order, and then the runtime's own, which may build on them. */
export function preamblesOf(
  { extensions }: ExtensionCoordinator<never>,
  { preamble, inputs }: Pick<MontyRuntimeOptions, 'preamble' | 'inputs'>,
): Preamble[] {
  const theirs = extensions.flatMap(({ namespace, preamble: code }) =>
    code ? [{ name: `${namespace}.py`, code }] : [],
  );
  return preamble ? [...theirs, { name: 'preamble.py', code: preamble, inputs }] : theirs;
}

/** @throws MontyError `invalid-argument` if two extensions want the same mount point. */
export function mountsOf(coordinator: ExtensionCoordinator<never>): Mounts {
  const mounts = new Map<string, FileSystem>();
  for (const extension of coordinator.extensions) {
    for (const [point, mount] of Object.entries(extension.mounts ?? {})) {
      if (mounts.has(point)) {
        throw invalidArgument(
          `The extension "${extension.namespace}" mounts ${JSON.stringify(point)}, which is taken.`,
        );
      }
      let own: FileSystem | undefined;
      mounts.set(
        point,
        typeof mount === 'function' ? lazyFs(async () => (own ??= mount(coordinator.stateOf(extension)))) : mount,
      );
    }
  }
  return Object.fromEntries(mounts);
}
