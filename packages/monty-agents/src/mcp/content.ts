import { PythonError } from '@monty-sdk/core';
import { isPlainObject, parseExactJson } from '@monty-sdk/runtime/adapter';

interface ContentBlock {
  type: string;
  text?: string;
  data?: string;
  resource?: { blob?: string; text?: string };
}

interface ToolResult {
  content?: ContentBlock[];
  structuredContent?: unknown;
  isError?: boolean;
  /** The only field of a result in the first version of the protocol. */
  toolResult?: unknown;
}

function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

function textOf(blocks: ContentBlock[]): string {
  return blocks.flatMap(({ type, text }) => (type === 'text' ? [text] : [])).join('\n');
}

function withBytes(block: ContentBlock): object {
  const { data, resource } = block;
  if (data !== undefined) return { ...block, data: fromBase64(data) };
  if (resource?.blob !== undefined) return { ...block, resource: { ...resource, blob: fromBase64(resource.blob) } };
  return block;
}

/** Raises the failure that an MCP tool reports as a result. Any other value passes. */
export function throwIfFailed(name: string, result: unknown): void {
  if (!isPlainObject(result) || result.isError !== true || !Array.isArray(result.content)) return;
  const { content = [], structuredContent } = result as ToolResult;
  const texts = content.map((block) => block?.text ?? block?.resource?.text).filter(Boolean);
  const details = structuredContent === undefined ? '' : JSON.stringify(structuredContent);
  throw new PythonError('RuntimeError', texts.join('\n') || details || `The tool ${name} failed, and gave no reason.`);
}

/**
 * Tries the blocks as one JSON document, and then as a list with one item in each block, which is what FastMCP sends.
 */
function jsonOrText(blocks: ContentBlock[]): unknown {
  const readings = [() => parseExactJson(textOf(blocks)), () => blocks.map(({ text = '' }) => parseExactJson(text))];
  for (const read of readings) {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
  }
  return textOf(blocks);
}

/** Equal for equal JSON, whatever the order of its keys. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    isPlainObject(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );
}

function readings({ text, ...block }: ContentBlock): unknown[] {
  if (text === undefined) return [block];
  try {
    return [text, JSON.parse(text)];
  } catch {
    return [text];
  }
}

/**
 * The blocks that add something to `structuredContent`. For older clients, servers also repeat that value as text: the
 * whole of it, its only field, or one block for each item. Those blocks are left out.
 */
export function blocksBeside(result: unknown): ContentBlock[] {
  const { content = [], structuredContent } = result as ToolResult;
  if (structuredContent === undefined || content.length === 0) return [];
  const fields = isPlainObject(structuredContent) ? Object.values(structuredContent) : [];
  const wholes = [structuredContent, ...(fields.length === 1 ? fields : [])];
  const said = new Set([...wholes, ...wholes.flat()].map(canonical));
  return content.filter(
    (block) => block.type === 'image' || !readings(block).some((each) => said.has(canonical(each))),
  );
}

/**
 * What Python gets for a tool's result. Text is parsed only on request, so that its type does not depend on its
 * contents.
 */
export function resultValue(name: string, result: unknown, parseJson: boolean): unknown {
  const { content = [], structuredContent, isError, toolResult = null } = result as ToolResult;
  throwIfFailed(name, { content, structuredContent, isError: Boolean(isError) });
  if (structuredContent !== undefined) return structuredContent;
  if (content.length === 0) return toolResult;
  if (content.some(({ type }) => type !== 'text')) return content.map(withBytes);
  return parseJson ? jsonOrText(content) : textOf(content);
}
