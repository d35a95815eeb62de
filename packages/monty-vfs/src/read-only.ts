import { areasAs, withAreas } from './areas.ts';
import { assertFileSystem, fromDriver } from './driver.ts';
import type { FileSystem } from './file-system.ts';
import { FsError } from './fs-error.ts';

/** A read-only view of `fs`. Every operation but `stat`, `readFile` and `readdir` fails with `EROFS`. */
export function readOnly(fs: FileSystem): FileSystem {
  assertFileSystem(fs, 'The argument of readOnly');
  const view = fromDriver({
    stat: (path, options) => fs.stat(path, options),
    readFile: (path, options) => fs.readFile(path, options),
    readdir: (path, options) => fs.readdir(path, options),
    writeFile: refuse,
    appendFile: refuse,
    mkdir: refuse,
    unlink: refuse,
    rmdir: refuse,
    rename: refuse,
  });
  return withAreas(view, areasAs(fs, true));
}

function refuse(path: string): Promise<never> {
  return Promise.reject(new FsError('EROFS', path));
}
