import { shorten } from '@monty-sdk/base';
import type { ChangedFile, Output } from '../outputs/output.ts';
import type { Table } from '../outputs/tables.ts';
import { judgeImages } from './model-images.ts';
import { count, oneLine, sizeText } from './text.ts';

const MAX_ROWS = 50;
/** How many rows are shown of a table that has more than `MAX_ROWS`. */
const SAMPLE_ROWS = 10;
const MAX_COLUMNS = 30;
const MAX_CELL_CHARS = 200;
const MAX_FILES = 50;

/** What the run displayed, with one line for whatever is not text. */
export function outputsText(outputs: readonly Output[]): string {
  const verdicts = judgeImages(outputs);
  const parts = outputs.map((output) => {
    if (output.type === 'text') return output.text;
    if (output.type === 'table') return `\n${tableText(output)}\n`;
    if (output.type === 'file') return `[file ${oneLine(output.path)}, ${output.mediaType}]`;
    const reason = verdicts.get(output);
    return `[${output.mediaType}, ${sizeText(output.bytes.length)}${reason ? `; not sent to you, since ${reason}` : ''}]`;
  });
  return parts.join('\n').replace(/^\n|\n$/g, '');
}

export function filesText(files: readonly ChangedFile[]): string {
  const lines = files.slice(0, MAX_FILES).map(({ path, change, size }) => {
    return `- ${oneLine(path)}: ${change}${change === 'deleted' ? '' : `, ${sizeText(size)}`}`;
  });
  return [...lines, ...(files.length > MAX_FILES ? [`- and ${files.length - MAX_FILES} more`] : [])].join('\n');
}

function tableText({ columns, rows, totalRows }: Table): string {
  const shown = totalRows > MAX_ROWS ? rows.slice(0, SAMPLE_ROWS) : rows;
  const line = (cells: readonly unknown[]): string => `| ${cells.slice(0, MAX_COLUMNS).map(cellText).join(' | ')} |`;
  const parts = [
    shown.length < totalRows && `${shown.length} of ${count(totalRows, 'row')}`,
    columns.length > MAX_COLUMNS && `${MAX_COLUMNS} of ${count(columns.length, 'column')}`,
  ].filter(Boolean);
  const note = parts.length > 0 ? [`(You are shown the first ${parts.join(' and ')}.)`] : [];
  return [line(columns), line(columns.map(() => '---')), ...shown.map(line), ...note].join('\n');
}

function cellText(cell: unknown): string {
  if (cell === null) return '';
  const text = typeof cell === 'string' ? cell : JSON.stringify(cell);
  return oneLine(shorten(text, MAX_CELL_CHARS)).replace(/\\*\|/g, (found) => `${found.slice(0, -1)}\\${found}`);
}
