import { FsError } from './fs-error.ts';

/** The most that a file system may hold in total. `Infinity` lifts a limit. */
export interface Quota {
  /** The sizes of all files, added up. */
  bytes?: number | undefined;
  /** How many files and directories there are, not counting the root. */
  entries?: number | undefined;
}

export interface Amount {
  bytes: number;
  entries: number;
}

const UNITS = ['bytes', 'entries'] as const;

/** Running totals, held against a quota. */
export class Capacity {
  used: Amount = { bytes: 0, entries: 0 };
  readonly #limits: Amount;

  constructor(quota: Quota, defaults: Amount) {
    if (typeof quota !== 'object' || quota === null)
      throw new TypeError('A quota must be an object: { bytes, entries }');
    const unknown = Object.keys(quota).find((key) => !Object.hasOwn(defaults, key));
    if (unknown !== undefined) throw new TypeError(`A quota has "bytes" and "entries", but no "${unknown}"`);
    this.#limits = { bytes: quota.bytes ?? defaults.bytes, entries: quota.entries ?? defaults.entries };
    for (const unit of UNITS) {
      const limit = this.#limits[unit];
      if (typeof limit !== 'number' || !(limit >= 0)) {
        throw new RangeError(`A quota's "${unit}" must be a number, 0 or more, not the ${typeof limit} ${limit}`);
      }
    }
  }

  fits(change: Amount): boolean {
    return this.#exceededBy(change) === undefined;
  }

  assertFits(change: Amount, path: string): void {
    const unit = this.#exceededBy(change);
    if (unit) throw new FsError('ENOSPC', path, { detail: `the limit is ${this.#limits[unit]} ${unit}` });
  }

  add(change: Amount): void {
    for (const unit of UNITS) this.used[unit] = Math.max(0, this.used[unit] + change[unit]);
  }

  /** Only growth counts, so a file system that starts over its quota can still be cleaned up. */
  #exceededBy(change: Amount): keyof Amount | undefined {
    return UNITS.find((unit) => change[unit] > 0 && this.used[unit] + change[unit] > this.#limits[unit]);
  }
}
