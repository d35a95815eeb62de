import type { FileSystem } from '@monty-sdk/vfs';

/** A file system that can be handed out before the real one is ready. `open` is asked at each operation. */
export function lazyFs(open: () => Promise<FileSystem>): FileSystem {
  return {
    stat: async (...args) => (await open()).stat(...args),
    readFile: async (...args) => (await open()).readFile(...args),
    writeFile: async (...args) => (await open()).writeFile(...args),
    appendFile: async (...args) => (await open()).appendFile(...args),
    readdir: async (...args) => (await open()).readdir(...args),
    mkdir: async (...args) => (await open()).mkdir(...args),
    unlink: async (...args) => (await open()).unlink(...args),
    rmdir: async (...args) => (await open()).rmdir(...args),
    rename: async (...args) => (await open()).rename(...args),
    flush: async (...args) => (await open()).flush?.(...args),
  };
}
