/** Where sessions are kept between requests. Any string is a valid id. */
export interface SessionStore {
  get(id: string): Promise<{ bytes: Uint8Array; version: string } | undefined>;
  /**
   * Writes only if the stored version is `expected` (undefined: only if absent). Gives the new version, or undefined if
   * it lost. An id never has the same version twice, even after a delete.
   */
  put(id: string, bytes: Uint8Array, expected: string | undefined): Promise<string | undefined>;
  delete(id: string): Promise<void>;
}
