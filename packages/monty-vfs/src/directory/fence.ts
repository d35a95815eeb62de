import { lstatSync, readlinkSync, realpathSync, type Stats } from 'node:fs';
import { isAbsolute, sep } from 'node:path';
import { FsError } from '../fs-error.ts';
import { splitPath } from '../path.ts';

/** As on Linux. */
const MAX_LINKS = 40;
const SEPARATORS = sep === '/' ? '/' : /[\\/]/;

export interface Location {
  /** A path of the host inside the root, with no symbolic link among its directories. */
  host: string;
  /** What is there, not following a link. */
  stats: Stats | undefined;
  /** Whether the last name of the path was a link that has been followed. */
  viaLink: boolean;
}

/**
 * Turns paths into places inside one real folder. It follows links itself, a name at a time, and refuses at the first
 * step that would leave, so nothing outside is ever looked at.
 *
 * It is synchronous, and callers use its answer in the same tick. No rename by another script can come in between.
 */
export class Fence {
  readonly #given: string;
  #real: string | undefined;

  constructor(absoluteRoot: string) {
    this.#given = absoluteRoot;
  }

  /** For reading and writing: a link at the end stands for its target. */
  follow(path: string): Location {
    return this.#locate(path, true);
  }

  /** For deleting and renaming: a link at the end stands for itself. */
  entry(path: string): Location {
    return this.#locate(path, false);
  }

  #locate(path: string, followLast: boolean): Location {
    const root = this.#root(path);
    const trail = [root];
    const remaining = splitPath(path).reverse();
    let links = 0;
    let viaLink = false;

    for (let name = remaining.pop(); name !== undefined; name = remaining.pop()) {
      const parent = trail.at(-1) ?? root;
      if (!parent.stats?.isDirectory()) throw new FsError(parent.stats ? 'ENOTDIR' : 'ENOENT', path);
      if (name === '' || name === '.') continue;
      if (name === '..') {
        if (trail.pop() === root) throw leadsOutside(path);
        continue;
      }
      // On Windows a colon names a drive or a hidden stream of a file.
      if (sep !== '/' && name.includes(':'))
        throw new FsError('EINVAL', path, { detail: 'a name cannot hold a colon' });

      const host = withSeparator(parent.host) + name;
      const stats = lstatSync(host, { throwIfNoEntry: false });
      if (!stats?.isSymbolicLink() || (remaining.length === 0 && !followLast)) {
        trail.push({ host, stats });
        continue;
      }
      if (++links > MAX_LINKS) throw new FsError('ELOOP', path);
      viaLink ||= remaining.length === 0;
      let target = readlinkSync(host);
      if (isAbsolute(target)) {
        const prefix = [root.host, this.#given]
          .map(withSeparator)
          .find((text) => withSeparator(target).startsWith(text));
        if (prefix === undefined) throw leadsOutside(path);
        target = target.slice(prefix.length);
        trail.length = 1;
      }
      remaining.push(...target.split(SEPARATORS).reverse());
    }

    const { host, stats } = trail.at(-1) ?? root;
    if (stats && !stats.isFile() && !stats.isDirectory() && !stats.isSymbolicLink()) throw notAFile(path);
    return { host, stats, viaLink };
  }

  #root(path: string): Omit<Location, 'viaLink'> {
    const detail = 'the root given to directoryFs is not an existing folder';
    if (this.#real === undefined && lstatSync(this.#given, { throwIfNoEntry: false })) {
      this.#real = realpathSync.native(this.#given);
    }
    const host = this.#real ?? this.#given;
    const stats = lstatSync(host, { throwIfNoEntry: false });
    if (!stats?.isDirectory()) throw new FsError(stats ? 'ENOTDIR' : 'ENOENT', path, { detail });
    return { host, stats };
  }
}

export function notAFile(path: string): FsError {
  return new FsError('EACCES', path, { detail: 'it is neither a regular file nor a directory' });
}

function leadsOutside(path: string): FsError {
  return new FsError('EACCES', path, { detail: 'a symbolic link leads outside the folder' });
}

function withSeparator(host: string): string {
  return host.endsWith(sep) ? host : host + sep;
}
