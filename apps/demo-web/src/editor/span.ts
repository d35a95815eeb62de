import type { Text } from '@codemirror/state';
import type { Diagnostic } from 'monty-sdk';

type Span = Pick<Diagnostic, 'line' | 'column' | 'endLine' | 'endColumn'>;

export function rangeOf(doc: Text, { line, column, endLine, endColumn }: Span): { from: number; to: number } {
  const from = offsetOf(doc, line, column);
  return { from, to: Math.max(from, offsetOf(doc, endLine, endColumn)) };
}

/** Python counts characters from 1, and the editor counts UTF-16 units from 0. */
function offsetOf(doc: Text, line: number, column: number): number {
  if (line > doc.lines) return doc.length;
  const { from, text } = doc.line(Math.max(1, line));
  return (
    from +
    Array.from(text)
      .slice(0, Math.max(0, column - 1))
      .join('').length
  );
}
