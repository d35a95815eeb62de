import { mkdir, writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import type { Output } from '@monty-sdk/runtime';
import { messageOf, tableCsv } from '@monty-sdk/runtime/adapter';
import type { FileSystem } from '@monty-sdk/vfs';
import { usageError } from './exit.ts';
import { hostPath } from './files.ts';

const MAX_NAME_CHARS = 60;

async function fileFor(output: Output, fs: FileSystem): Promise<[name: string, contents: Uint8Array | string]> {
  switch (output.type) {
    case 'image':
      return [`image.${/\/(\w+)/.exec(output.mediaType)![1]}`, output.bytes];
    case 'table':
      return ['table.csv', tableCsv(output)];
    case 'text':
      return ['text.txt', output.text];
    case 'file': {
      const name = Array.from(posix.basename(output.path).replace(/[^\p{L}\p{N}._-]/gu, '_'));
      return [name.slice(-MAX_NAME_CHARS).join(''), await fs.readFile(output.path)];
    }
  }
}

/** The folder of `--outputs`. Its files are numbered in order, and none that is there already is replaced. */
export class OutputFolder {
  readonly #path: string;
  #count = 0;

  private constructor(path: string) {
    this.#path = path;
  }

  /** Makes the folder now, so that a wrong path is found before the script runs. */
  static async open(given: string): Promise<OutputFolder> {
    if (!given) throw usageError('--outputs needs a folder.');
    const path = hostPath(given);
    await mkdir(path, { recursive: true }).catch((error: unknown) => {
      throw usageError(`Cannot save outputs in ${path}: ${messageOf(error)}.`);
    });
    return new OutputFolder(path);
  }

  /** Gives the path of the new file. */
  async save(output: Output, fs: FileSystem): Promise<string> {
    const [name, contents] = await fileFor(output, fs);
    for (;;) {
      const path = join(this.#path, `${++this.#count}-${name}`);
      try {
        await writeFile(path, contents, { flag: 'wx' });
        return path;
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      }
    }
  }
}
