// MCP's content blocks, as a tool gives them or a script passes them on. Their data is bytes or base64.
import { isPlainObject } from '@monty-sdk/base';
import { sizeText } from '../llm/text.ts';
import { imageOf } from './images.ts';
import type { Output } from './output.ts';

const MEDIA_TYPE = /^[\w.+-]{1,100}\/[\w.+-]{1,100}$/;

function field(record: unknown, name: string): unknown {
  if (record instanceof Map) return record.get(name);
  return isPlainObject(record) ? record[name] : undefined;
}

function bytesOf(data: unknown): Uint8Array | undefined {
  if (data instanceof Uint8Array) return data;
  if (typeof data !== 'string') return undefined;
  let binary: string;
  try {
    binary = atob(data);
  } catch {
    return undefined;
  }
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** An image, or else one line in place of the bytes. */
export function binaryOutput(bytes: Uint8Array, declaredType?: unknown): Output {
  const label = typeof declaredType === 'string' && MEDIA_TYPE.test(declaredType) ? declaredType : 'binary data';
  return imageOf(bytes) ?? { type: 'text', text: `<${label}, ${sizeText(bytes.length)}>` };
}

/** Undefined if the value is no content block. */
export function blockOutput(block: unknown): Output | undefined {
  const type = field(block, 'type');
  const holder = type === 'resource' ? field(block, 'resource') : block;
  const [text, uri] = [field(holder, 'text'), field(holder, 'uri')];
  if ((type === 'text' || type === 'resource') && typeof text === 'string') return { type: 'text', text };
  if (type === 'resource_link' && typeof uri === 'string') return { type: 'text', text: `<link to ${uri}>` };
  if (type !== 'image' && type !== 'audio' && type !== 'resource') return undefined;
  const bytes = bytesOf(field(holder, type === 'resource' ? 'blob' : 'data'));
  return bytes && binaryOutput(bytes, field(holder, 'mimeType') ?? field(holder, 'mediaType'));
}

/** For one block, or a list of nothing else. */
export function blockOutputs(value: unknown): Output[] | undefined {
  const outputs: Output[] = [];
  for (const block of Array.isArray(value) ? value : [value]) {
    const output = blockOutput(block);
    if (!output) return undefined;
    outputs.push(output);
  }
  return outputs.length > 0 ? outputs : undefined;
}
