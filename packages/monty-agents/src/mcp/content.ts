import { PythonError } from '@monty-sdk/core';

interface ContentBlock {
  type: string;
  text?: string;
  data?: string;
  resource?: { blob?: string };
}

interface ToolResult {
  content?: ContentBlock[];
  structuredContent?: unknown;
  isError?: boolean;
  /** All that the first protocol's results have. */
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

/** What Python gets for a tool's result. Text is never parsed, so that its type does not depend on what it says. */
export function resultValue(name: string, result: unknown): unknown {
  const { content = [], structuredContent, isError, toolResult = null } = result as ToolResult;
  if (isError) {
    const details = structuredContent === undefined ? '' : JSON.stringify(structuredContent);
    throw new PythonError('RuntimeError', textOf(content) || details || `The tool ${name} failed, and gave no reason.`);
  }
  if (structuredContent !== undefined) return structuredContent;
  if (content.length === 0) return toolResult;
  return content.every(({ type }) => type === 'text') ? textOf(content) : content.map(withBytes);
}
