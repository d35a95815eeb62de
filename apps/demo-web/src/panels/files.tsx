import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import {
  addFiles,
  deleteFile,
  downloadFile,
  fileProblem,
  files,
  isStored,
  lastDeleted,
  undoDelete,
} from '../state/files.ts';
import { formatBytes } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';

export function Files(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);

  function addPicked(): void {
    void addFiles(Array.from(picker.current!.files ?? []));
    picker.current!.value = '';
  }

  return (
    <div class="files">
      <ul aria-label="Files">
        {files.value.map(({ path, size }) => (
          <li key={path}>
            <code>{path}</code>
            <span class="muted">{formatBytes(size)}</span>
            <button
              class="quiet"
              title="Download"
              aria-label={`Download ${path}`}
              onClick={() => void downloadFile(path)}
            >
              <Icon name="download" />
            </button>
            <button class="quiet" title="Delete" aria-label={`Delete ${path}`} onClick={() => void deleteFile(path)}>
              <Icon name="trash" />
            </button>
          </li>
        ))}
      </ul>
      {lastDeleted.value && (
        <div class="notice actions approval" role="status">
          <span>Deleted {lastDeleted.value.path.slice(1)}</span>
          <button onClick={() => void undoDelete()}>Undo</button>
        </div>
      )}
      {fileProblem.value && (
        <p class="notice bad" role="alert">
          {fileProblem}
        </p>
      )}
      <div class="drop-zone">
        Drop a CSV, or any file. {isStored ? 'It stays in this browser.' : 'Without HTTPS, it lasts until you reload.'}
        <button onClick={() => picker.current!.click()}>Choose files</button>
        <input ref={picker} type="file" multiple hidden onChange={addPicked} />
      </div>
    </div>
  );
}
