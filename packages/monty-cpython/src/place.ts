// What differs between Node and a browser. `node/place.ts` and `browser/place.ts` are the two halves of `#place`.
import type { Connect } from '@monty-sdk/core/for-engines';

/** Where wheels are kept. */
export interface Folder {
  /** For messages. */
  readonly location: string;
  /** The files that it holds. Nothing, where they cannot be listed. */
  list(): string[] | undefined;
  read(file: string, onProgress: OnBytes): Promise<Uint8Array | undefined>;
  keep(file: string, bytes: Uint8Array): Promise<void>;
}

export type OnBytes = (loadedBytes: number, totalBytes: number | undefined) => void;

export interface Place {
  readonly folder: Folder;
  /** Pyodide's version. @throws MontyError `missing-dependency` */
  version(): string;
  /** One of Pyodide's own files. @throws MontyError `missing-dependency` */
  readRuntime(file: string, onProgress: OnBytes): Promise<Uint8Array>;
  /** @param maxBytes Says how much memory the whole guest may have at the moment. */
  connector(maxBytes: () => number): Connect;
}
