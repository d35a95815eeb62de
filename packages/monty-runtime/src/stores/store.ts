/** A session whose run waits for an approval or a value. */
export interface PausedSession {
  id: string;
  /** When it paused, in Unix milliseconds. */
  since: number;
}

export interface ListPausedOptions {
  /** From the page before. */
  cursor?: string | undefined;
  /** The most sessions on the page, up to 1,000. Default: 100. */
  limit?: number | undefined;
}

/** Where sessions are kept between requests. Any string is a valid id. */
export interface SessionStore {
  get(id: string): Promise<{ bytes: Uint8Array; version: string } | undefined>;
  /**
   * Writes only if the stored version is `expected`, where undefined means that nothing is stored. Returns the new
   * version, or undefined if it did not write. An id must never get the same version twice, even after a delete.
   * @param pausedSince Given if these bytes hold a paused run. Only a store with `listPaused` needs it.
   */
  put(id: string, bytes: Uint8Array, expected: string | undefined, pausedSince?: number): Promise<string | undefined>;
  delete(id: string): Promise<void>;
  /** The paused sessions, longest waiting first, without loading any. The last page has no `cursor`. */
  listPaused?(options?: ListPausedOptions): Promise<{ sessions: PausedSession[]; cursor: string | undefined }>;
}
