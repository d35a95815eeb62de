import { wellFormed } from '@monty-sdk/base';
import { type OsCall, PyPath } from '@monty-sdk/core';
import { InPieces, LimitExceeded } from '@monty-sdk/core/internal';
import { type FileStat, type FileSystem, FsError } from '@monty-sdk/vfs';
import { joinPath } from '@monty-sdk/vfs/internal';
import { ifReachable, toOsError } from './os-error.ts';
import { scan } from './scan.ts';
import { decodeUtf8, pythonLength } from './text.ts';

type Operation = (fs: FileSystem, path: string, call: OsCall) => Promise<unknown>;

const OPERATIONS = new Map<string, Operation>([
  ['open', open],
  ['Path.exists', predicate(() => true)],
  ['Path.is_file', predicate(({ kind }) => kind === 'file')],
  ['Path.is_dir', predicate(({ kind }) => kind === 'directory')],
  ['Path.is_symlink', predicate(({ symlink }) => symlink === true)],
  ['Path.stat', (fs, path, { signal }) => fs.stat(path, { signal })],
  ['Path.read_bytes', read],
  ['Path.read_text', async (fs, path, call) => decodeUtf8(await read(fs, path, call))],
  ['Path.write_bytes', writer('writeFile')],
  ['Path.write_text', writer('writeFile')],
  ['Path.append_bytes', writer('appendFile')],
  ['Path.append_text', writer('appendFile')],
  ['Path.iterdir', list],
  ['Path.scan', scan],
  ['Path.mkdir', mkdir],
  ['Path.unlink', (fs, path, { signal }) => fs.unlink(path, { signal })],
  ['Path.rmdir', (fs, path, { signal }) => fs.rmdir(path, { signal })],
  ['Path.rename', (fs, path, { args, signal }) => fs.rename(path, (args[1] as PyPath).path, { signal })],
]);

export function isFileCall(name: string): boolean {
  return OPERATIONS.has(name);
}

/** The interpreter has made the paths absolute already, except for an empty one. */
export async function serveFileCall(fs: FileSystem, call: OsCall): Promise<unknown> {
  const paths = call.args.filter((argument) => argument instanceof PyPath).map(({ path }) => path);
  try {
    if (paths.includes('')) {
      if (/^Path\.(exists|is_)/.test(call.name)) return false;
      throw new FsError('ENOENT', '');
    }
    return await OPERATIONS.get(call.name)?.(fs, paths[0] as string, call);
  } catch (error) {
    throw toOsError(error, paths);
  }
}

function predicate(test: (stat: FileStat) => boolean): Operation {
  return async (fs, path, { signal }) => {
    const stat = await ifReachable(fs.stat(path, { signal }));
    return stat !== undefined && test(stat);
  };
}

/** Does only what opening does to the file. Reads and writes come later, as separate calls. */
async function open(fs: FileSystem, path: string, { args, signal, maxBytes }: OsCall): Promise<InPieces | void> {
  const mode = args[1] as string;
  if (mode.includes('w')) return fs.writeFile(path, '', { signal });
  if (mode.includes('a')) return fs.appendFile(path, '', { signal });
  const { kind, size, ranged } = await fs.stat(path, { signal });
  if (kind === 'directory') throw new FsError('EISDIR', path);
  // A file that fits is read whole, which a handler that wraps this one may rely on.
  return ranged && size > maxBytes ? new InPieces(size) : undefined;
}

async function read(fs: FileSystem, path: string, { args, signal, maxBytes }: OsCall): Promise<Uint8Array> {
  // Asking first keeps a huge file out of the host's memory.
  const { size, ranged } = await fs.stat(path, { signal });
  const [, start, end] = args;
  if (ranged && typeof start === 'number' && typeof end === 'number') {
    // Half, since the answer's framing counts against the limit too.
    return fs.readFile(path, { signal, range: { start, end: Math.min(end, start + Math.ceil(maxBytes / 2)) } });
  }
  if (size > maxBytes || start !== undefined) throw new LimitExceeded('valueBytes');
  return fs.readFile(path, { signal });
}

function writer(method: 'writeFile' | 'appendFile'): Operation {
  return async (fs, path, { args, signal }) => {
    const data = args[1] as string | Uint8Array;
    await fs[method](path, data, { signal });
    return typeof data === 'string' ? pythonLength(data) : data.length;
  };
}

async function list(fs: FileSystem, path: string, { signal }: OsCall): Promise<PyPath[]> {
  return (await fs.readdir(path, { signal })).map(({ name }) => new PyPath(joinPath(path, wellFormed(name))));
}

async function mkdir(fs: FileSystem, path: string, { kwargs, signal }: OsCall): Promise<void> {
  try {
    await fs.mkdir(path, { signal });
  } catch (error) {
    // As on Linux, "already exists" is reported before any other refusal, such as that of a read-only mount.
    const found = await ifReachable(fs.stat(path, { signal }));
    if (found?.kind === 'directory' && kwargs.exist_ok) return;
    if (found) throw new FsError('EEXIST', path);
    if (!kwargs.parents) throw error;
    await fs.mkdir(path, { recursive: true, signal });
  }
}
