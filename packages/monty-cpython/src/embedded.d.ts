// `scripts/cpython/embed.ts` writes this module, so that no bundler can leave the guest's code behind.

/** The whole program of the Deno process. */
export const DENO_PROGRAM: string;
/** Our Python for the guest, by path. */
export const SOURCES: Record<string, string>;
/** The wheels that every session needs, in base64, by file name. */
export const WHEELS: Record<string, string>;
/** The Python that reads a session out of Monty. */
export const DEPARTURE: string;
