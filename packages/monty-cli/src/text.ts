import { isUtf8 } from 'node:buffer';
import { usageError } from './exit.ts';

const NEWLINE = 0x0a;
const SNIFFED_BYTES = 256;
/** PEP 263: a comment on the first or second line. */
const CODING_COMMENT = /^(?:[ \t]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)/;
/** Python's names for encodings that `TextDecoder` spells another way. */
const LABELS: Readonly<Record<string, string>> = {
  'latin-1': 'latin1',
  'mac-roman': 'macintosh',
  'utf-8-sig': 'utf-8',
  cp932: 'shift-jis',
  cp936: 'gbk',
  cp949: 'euc-kr',
  cp950: 'big5',
};

/** The text of a file in UTF-8 or UTF-16, with or without a byte-order mark. Other encodings are never guessed. */
export function decodeText(bytes: Buffer, name: string): string {
  return decode(bytes, name, wideEncoding(bytes) ?? 'utf-8');
}

/** As `decodeText`, and Python source may also name its encoding in a comment. */
export function decodeSource(bytes: Buffer, name: string): string {
  return decode(bytes, name, wideEncoding(bytes) ?? declaredEncoding(bytes) ?? 'utf-8');
}

/** Without a byte-order mark, UTF-16 shows as zero bytes that are all at even positions or all at odd ones. */
function wideEncoding(bytes: Buffer): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const zerosAt = (parity: number): number => start.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(odd - even) <= start.length / 8) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/**
 * Valid UTF-8 wins over the comment, because editors leave an old comment in place when they save as UTF-8. Text in
 * another encoding is hardly ever valid UTF-8.
 */
function declaredEncoding(bytes: Buffer): string | undefined {
  if (isUtf8(bytes)) return undefined;
  const name = CODING_COMMENT.exec(bytes.toString('latin1', 0, 4096))?.[1]
    ?.toLowerCase()
    .replaceAll('_', '-');
  return name && (LABELS[name] ?? name);
}

function decode(bytes: Buffer, name: string, encoding: string): string {
  const refuse = (problem: string): Error => usageError(`${name} ${problem}. Save it as UTF-8.`);
  let decoder: TextDecoder;
  try {
    decoder = new TextDecoder(encoding, { fatal: true });
  } catch {
    throw refuse(`declares the encoding ${encoding}, which is not supported`);
  }
  let text: string;
  try {
    // As a stream, since some versions of Node otherwise read Windows-1252 as Latin-1.
    text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    if (bytes.includes(0)) throw refuse('is not text in UTF-8 or UTF-16');
    throw refuse(
      encoding === 'utf-8' ? `is not valid UTF-8, at line ${firstBadLine(bytes)}` : `is not valid ${encoding}`,
    );
  }
  const nul = text.indexOf('\0');
  if (nul >= 0) throw refuse(`is not text: it has a NUL on line ${text.slice(0, nul).split('\n').length}`);
  return text.replace(/\r\n?/g, '\n');
}

function firstBadLine(bytes: Buffer): number {
  for (let line = 1, start = 0; ; line++) {
    const end = bytes.indexOf(NEWLINE, start);
    if (end < 0 || !isUtf8(bytes.subarray(start, end))) return line;
    start = end + 1;
  }
}
