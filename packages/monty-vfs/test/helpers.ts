import type { FileSystem } from '@monty-sdk/vfs';

export async function readText(fs: FileSystem, path: string) {
  return new TextDecoder().decode(await fs.readFile(path));
}

export async function names(fs: FileSystem, path: string) {
  return (await fs.readdir(path)).map(({ name }) => name);
}

/** Every path, with a file's text or null for a directory. */
export async function contentsOf(fs: FileSystem, directory = '') {
  const contents: Record<string, string | null> = {};
  for (const { name, kind } of await fs.readdir(directory || '/')) {
    const path = `${directory}/${name}`;
    contents[path] = kind === 'file' ? await readText(fs, path) : null;
    if (kind === 'directory') Object.assign(contents, await contentsOf(fs, path));
  }
  return contents;
}

export async function fill<T extends FileSystem>(fs: T, contents: Record<string, string | null>) {
  for (const [path, text] of Object.entries(contents)) {
    await fs.mkdir(text === null ? path : `${path}/..`, { recursive: true });
    if (text !== null) await fs.writeFile(path, text);
  }
  return fs;
}
