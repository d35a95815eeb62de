import type { ChangedFile, Output } from 'monty-sdk';
import { tableCsv } from 'monty-sdk/adapter';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { downloadFile, files } from '../state/files.ts';
import type { Shown } from '../state/run-log.ts';
import { download } from '../ui/download.ts';
import { counted, formatBytes } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';

type Table = Extract<Output, { type: 'table' }>;

const MAX_ROWS = 100;
const MAX_COLUMNS = 30;
const MAX_CELL_CHARS = 500;
const MAX_TEXT_CHARS = 100_000;
const MAX_FILES = 100;

/** The script chose all of this. It goes into the page as text, or as an `<img>`, in which an SVG's scripts never run. */
export function Displayed({ output }: { output: Shown }): JSX.Element {
  // The panel is drawn again for each frame of printed text.
  return useMemo(() => {
    if (output.type === 'text') return <pre>{cut(output.text, MAX_TEXT_CHARS)}</pre>;
    if (output.type === 'file') return <FileRow path={output.path} note={output.mediaType} />;
    if (output.type === 'table') return <TableView table={output} />;
    return <Picture mediaType={output.mediaType} base64={output.bytes} />;
  }, [output]);
}

export function ChangedFiles({ changes }: { changes: readonly ChangedFile[] }): JSX.Element {
  return (
    <div role="group" aria-label="Changed files">
      {changes.slice(0, MAX_FILES).map(({ path, change, size }) => (
        <FileRow key={path} path={path} note={change === 'deleted' ? change : `${change}, ${formatBytes(size)}`} />
      ))}
      {changes.length > MAX_FILES && <p class="muted">{changes.length - MAX_FILES} more are not shown.</p>}
    </div>
  );
}

function FileRow({ path, note }: { path: string; note: string }): JSX.Element {
  return (
    <div class="file-row">
      <code>{path}</code>
      <span class="muted">{note}</span>
      {files.value.some((file) => file.path === path) && (
        <DownloadButton name={path.split('/').at(-1)!} onClick={() => void downloadFile(path)} />
      )}
    </div>
  );
}

/** A `blob:` address would belong to this site, so an SVG that was opened from one in a new tab could script it. */
function Picture({ mediaType, base64 }: { mediaType: string; base64: string }): JSX.Element {
  const name = `image.${/\/(\w+)/.exec(mediaType)?.[1]}`;
  const save = (): void =>
    download(
      name,
      Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)),
    );
  return (
    <figure class="displayed">
      <img src={`data:${mediaType};base64,${base64}`} alt="Displayed by the script" />
      <figcaption>
        <DownloadButton name={name} onClick={save} />
      </figcaption>
    </figure>
  );
}

function TableView({ table }: { table: Table }): JSX.Element {
  const { columns, rows, totalRows } = table;
  return (
    <figure class="displayed">
      <div class="table-box" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {columns.slice(0, MAX_COLUMNS).map((name, at) => (
                <th key={at} scope="col">
                  {cellText(name)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, MAX_ROWS).map((row, at) => (
              <tr key={at}>
                {row.slice(0, MAX_COLUMNS).map((cell, column) => (
                  <td key={column}>{cellText(cell)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <figcaption class="muted">
        {totalRows > MAX_ROWS && `The first ${MAX_ROWS} of `}
        {counted(totalRows, 'row')}.{columns.length > MAX_COLUMNS && ` ${MAX_COLUMNS} of ${columns.length} columns.`}
        {totalRows > rows.length && ` The download has ${counted(rows.length, 'row')}.`}
        <DownloadButton name="table.csv" onClick={() => download('table.csv', tableCsv(table))} />
      </figcaption>
    </figure>
  );
}

function DownloadButton({ name, onClick }: { name: string; onClick: () => void }): JSX.Element {
  return (
    <button class="quiet" title="Download" aria-label={`Download ${name}`} onClick={onClick}>
      <Icon name="download" />
    </button>
  );
}

function cellText(cell: unknown): string {
  return cell === null ? '' : cut(typeof cell === 'string' ? cell : JSON.stringify(cell), MAX_CELL_CHARS);
}

function cut(text: string, maxChars: number): string {
  return text.length > maxChars ? `${text.slice(0, maxChars)}…` : text;
}
