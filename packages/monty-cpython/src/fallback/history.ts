import { is } from '@monty-sdk/base';
import { decodeValue, encodeValue, type Feed, type Raised, snapshotInvalid } from '@monty-sdk/core/for-engines';

/** One script that has run. Stored sessions hold these, so fields may only be added. */
interface Entry {
  name: string;
  source: string;
  /** The names that it was given as inputs. */
  inputs: string[];
  /** The line of the top-level statement that raised, if one did. */
  failedAt?: number;
}

const ENTRY = is.record({ name: is.text, source: is.text, inputs: is.list(is.text), failedAt: is.optional(is.amount) });
const STORED = is.record({ entries: is.list(ENTRY), running: is.optional(ENTRY) });
/** Past this, the oldest scripts are forgotten. What they defined is then named as lost, if the session moves. */
const MAX_SOURCE_CHARS = 2_000_000;
/** About what an entry costs besides its source. */
const ENTRY_CHARS = 50;

/** The scripts that made a session what it is. CPython takes its imports, functions and classes from these. */
export class History {
  entries: Entry[] = [];
  #running: Entry | undefined;
  #chars = 0;

  /** @throws MontyError `snapshot-invalid` */
  static from(bytes: Uint8Array | undefined): History {
    const history = new History();
    if (!bytes) return history;
    let stored: unknown;
    try {
      stored = decodeValue(bytes, { maxBytes: 64 * MAX_SOURCE_CHARS });
    } catch {
      // The check below refuses it.
    }
    if (!STORED(stored)) throw snapshotInvalid('its history is malformed');
    const { entries, running } = stored as { entries: Entry[]; running?: Entry };
    for (const entry of entries) history.#add(entry);
    history.#running = running;
    return history;
  }

  /** A paused run may yet be rolled back, so it is stored apart. */
  toBytes(): Uint8Array {
    return encodeValue({ entries: this.entries, running: this.#running }, 'history');
  }

  begin({ scriptName, source, inputs }: Feed): void {
    const names = inputs.length > 0 ? Object.keys(decodeValue(inputs) as object) : [];
    this.#running = { name: scriptName, source, inputs: names };
  }

  noteFailure({ isSyntax, frames }: Raised): void {
    if (this.#running) this.#running.failedAt = isSyntax ? 0 : (frames[0]?.line ?? 0);
  }

  commit(): void {
    if (this.#running) this.#add(this.#running);
    this.#running = undefined;
  }

  rollBack(): void {
    this.#running = undefined;
  }

  #add(entry: Entry): void {
    this.entries.push(entry);
    this.#chars += entry.source.length + ENTRY_CHARS;
    while (this.#chars > MAX_SOURCE_CHARS) this.#chars -= this.entries.shift()!.source.length + ENTRY_CHARS;
  }
}
