import type { ContentBlock } from '@modelcontextprotocol/server';
import { toJson } from '@monty-sdk/core';
import type { Output } from '@monty-sdk/runtime';
import { imagesForModel } from '@monty-sdk/runtime/adapter';
import type { FileSystem } from '@monty-sdk/vfs';

/** For all the resources of one result. The text names every file, so the model knows of those that do not fit. */
const MAX_RESOURCE_BYTES = 5 * 2 ** 20;

async function readWithin(fs: FileSystem, path: string, maxBytes: number): Promise<Uint8Array | undefined> {
  try {
    return (await fs.stat(path)).size <= maxBytes ? await fs.readFile(path) : undefined;
  } catch {
    // The script may have deleted it since.
    return undefined;
  }
}

/**
 * The blocks that follow a result's text. Files, and images that a model cannot take, are resources for the user. They
 * are blobs even if they are text, since clients paste a text resource into the prompt, however long it is.
 */
export async function blocksFor(outputs: readonly Output[], fs: FileSystem, images: boolean): Promise<ContentBlock[]> {
  const sent = new Set(images ? imagesForModel(outputs) : []);
  const blocks: ContentBlock[] = [];
  let room = MAX_RESOURCE_BYTES;
  for (const [at, output] of outputs.entries()) {
    if (output.type !== 'image' && output.type !== 'file') continue;
    const mimeType = output.mediaType;
    if (output.type === 'image' && sent.has(output)) {
      blocks.push({ type: 'image', mimeType, data: toJson(output.bytes) as string });
      continue;
    }
    const bytes = output.type === 'image' ? output.bytes : await readWithin(fs, output.path, room);
    if (!bytes || bytes.length > room) continue;
    room -= bytes.length;
    const path = output.type === 'file' && output.path.split('/').map(encodeURIComponent).join('/');
    const resource = { uri: path ? `file://${path}` : `output:${at + 1}`, mimeType, blob: toJson(bytes) as string };
    blocks.push({ type: 'resource', resource, annotations: { audience: ['user'] } });
  }
  return blocks;
}
