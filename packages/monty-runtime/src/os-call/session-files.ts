import { invalidArgument } from '@monty-sdk/base';
import type { OsCall } from '@monty-sdk/core';
import { type FileSystem, mountFs } from '@monty-sdk/vfs';
import { normalizePath } from '@monty-sdk/vfs/internal';
import { asArgument, type Layout } from './options.ts';
import { Scratch } from './scratch.ts';

/** Marks a call with its session's files. It travels on the call, so it survives a subclass's waits and `{ ...call }`. */
export const SESSION_FILES: unique symbol = Symbol('session files');

export type SessionCall = OsCall & { [SESSION_FILES]?: FileViews };

export type Mounts = Readonly<Record<string, FileSystem>>;

export interface FileView {
  fs: FileSystem;
  /** With nothing mounted, every file operation is refused. */
  isEmpty: boolean;
}

/** Gives the files that a call sees, for whichever handler it reaches. */
export interface FileViews {
  view(layout: Layout): FileView;
}

/** What one session adds to the files of a handler, which many sessions may share. */
export class SessionFiles implements FileViews {
  readonly scratch: Scratch = new Scratch();
  readonly #mounts: Mounts;
  readonly #views = new WeakMap<Layout, FileView>();

  constructor(mounts: Mounts = {}) {
    this.#mounts = mounts;
  }

  /** @throws MontyError `invalid-argument` if two file systems are mounted at one path. */
  view(layout: Layout): FileView {
    let view = this.#views.get(layout);
    if (!view) this.#views.set(layout, (view = this.#mount(layout)));
    return view;
  }

  #mount({ fs, scratch }: Layout): FileView {
    const mounts: Record<string, FileSystem> = {};
    if (fs) mounts['/'] = fs;
    if (scratch) mounts[scratch] = this.scratch.fs;
    for (const [given, mounted] of Object.entries(this.#mounts)) {
      const point = asArgument('The mount point of an extension', () => normalizePath(given));
      if (mounts[point]) throw invalidArgument(`An extension mounts ${JSON.stringify(point)}, which is taken.`);
      mounts[point] = mounted;
    }
    return { fs: asArgument("An extension's mount", () => mountFs(mounts)), isEmpty: Object.keys(mounts).length === 0 };
  }
}
