import { type FileSystem, FsError, mountFs, readOnly } from '@monty-sdk/vfs';
import type { Capability } from './request.ts';

function refuseRead(path: string): Promise<never> {
  return Promise.reject(new FsError('EACCES', path, { detail: 'this needs the workspace_read capability' }));
}

/** `stat` is still allowed, because a script that can write could find out what exists anyway. */
function writeOnly(fs: FileSystem): FileSystem {
  return {
    readFile: refuseRead,
    readdir: refuseRead,
    stat: (...args) => fs.stat(...args),
    writeFile: (...args) => fs.writeFile(...args),
    appendFile: (...args) => fs.appendFile(...args),
    mkdir: (...args) => fs.mkdir(...args),
    unlink: (...args) => fs.unlink(...args),
    rmdir: (...args) => fs.rmdir(...args),
    rename: (...args) => fs.rename(...args),
    flush: fs.flush?.bind(fs),
  };
}

/** The files that a script with these capabilities sees, if any. */
export function grantedFiles(
  workspace: FileSystem | undefined,
  granted: readonly Capability[],
): FileSystem | undefined {
  const [reads, writes] = [granted.includes('workspace_read'), granted.includes('workspace_write')];
  if (!workspace || (!reads && !writes)) return undefined;
  return mountFs({ '/workspace': reads && writes ? workspace : reads ? readOnly(workspace) : writeOnly(workspace) });
}
