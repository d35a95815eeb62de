import { is, type Shape } from '@monty-sdk/base';

/** Something that a run displayed. Its contents come from the script, so treat them as untrusted. */
export type Output =
  | { type: 'image'; mediaType: string; bytes: Uint8Array }
  /** `rows` holds the first 1,000 of `totalRows`. Each cell is JSON. */
  | { type: 'table'; columns: string[]; rows: unknown[][]; totalRows: number }
  /** `path` is in the script's file system: read it with `runtime.fs`. */
  | { type: 'file'; path: string; mediaType: string }
  | { type: 'text'; text: string };

/** A file that a run changed, compared with how the run found it. A rename is a deletion and a creation. */
export interface ChangedFile {
  path: string;
  change: 'created' | 'modified' | 'deleted';
  /** In bytes, after the run. It is 0 for a deleted file. */
  size: number;
}

/** What a run has displayed and changed so far. Stored snapshots hold this, so fields may only be added. */
export interface Produced {
  outputs: Output[];
  outputsDropped: number;
  files: ChangedFile[];
  hasUnlistedFiles: boolean;
}

const OUTPUT = is.either(
  is.record({ type: is.exactly('image'), mediaType: is.text, bytes: is.bytes }),
  is.record({
    type: is.exactly('table'),
    columns: is.list(is.text),
    rows: is.list(Array.isArray),
    totalRows: is.amount,
  }),
  is.record({ type: is.exactly('file'), path: is.text, mediaType: is.text }),
  is.record({ type: is.exactly('text'), text: is.text }),
);

export const PRODUCED: Shape = is.record({
  outputs: is.list(OUTPUT),
  outputsDropped: is.amount,
  files: is.list(is.record({ path: is.text, change: is.text, size: is.amount })),
  hasUnlistedFiles: is.flag,
});
