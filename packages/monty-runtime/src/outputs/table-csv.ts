import type { Table } from './tables.ts';

/** A spreadsheet would run a cell that starts with one of these, unless it is a number. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;
const NUMBER = /^[+-]?\d[\d,.]*(e[+-]?\d+)?$/i;

function fieldOf(cell: unknown): string {
  const text = cell === null ? '' : typeof cell === 'string' ? cell : JSON.stringify(cell);
  const inert = FORMULA.test(text) && !NUMBER.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** A table output as CSV that is safe to open in a spreadsheet: text that looks like a formula gets a leading `'`. */
export function tableCsv({ columns, rows }: Table): string {
  return [columns, ...rows].map((row) => `${row.map(fieldOf).join(',')}\r\n`).join('');
}
