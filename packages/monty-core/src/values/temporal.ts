import { invalidArgument } from '@monty-sdk/base';

function within(name: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw invalidArgument(`${name} must be a whole number from ${min} to ${max}, not ${String(value)}.`);
}

function daysIn(year: number, month: number): number {
  if (month !== 2) return [4, 6, 9, 11].includes(month) ? 30 : 31;
  return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 29 : 28;
}

function pad(value: number, width: number = 2): string {
  return String(value).padStart(width, '0');
}

function fraction(microsecond: number): string {
  return microsecond ? `.${pad(microsecond, 6)}` : '';
}

function offsetText(offsetSeconds: number | undefined): string {
  if (offsetSeconds === undefined) return '';
  const size = Math.abs(offsetSeconds);
  const seconds = size % 60 ? `:${pad(size % 60)}` : '';
  return `${offsetSeconds < 0 ? '-' : '+'}${pad(Math.floor(size / 3600))}:${pad(Math.floor(size / 60) % 60)}${seconds}`;
}

/** Python's `datetime.date`. */
export class PyDate {
  readonly year: number;
  /** From 1. */
  readonly month: number;
  readonly day: number;

  constructor(year: number, month: number, day: number) {
    this.year = within('year', year, 1, 9999);
    this.month = within('month', month, 1, 12);
    this.day = within('day', day, 1, daysIn(year, month));
  }

  /** ISO 8601. */
  toString(): string {
    return `${pad(this.year, 4)}-${pad(this.month)}-${pad(this.day)}`;
  }

  toJSON(): string {
    return this.toString();
  }
}

/** What a time and a datetime have in common. */
export abstract class TimeOfDay {
  readonly hour: number;
  readonly minute: number;
  readonly second: number;
  readonly microsecond: number;
  /** East of UTC. A naive value has none. */
  readonly offsetSeconds: number | undefined;
  readonly timezoneName: string | undefined;

  constructor(
    hour: number = 0,
    minute: number = 0,
    second: number = 0,
    microsecond: number = 0,
    offsetSeconds?: number,
    timezoneName?: string,
  ) {
    this.hour = within('hour', hour, 0, 23);
    this.minute = within('minute', minute, 0, 59);
    this.second = within('second', second, 0, 59);
    this.microsecond = within('microsecond', microsecond, 0, 999_999);
    const naive = offsetSeconds === undefined;
    if (naive && timezoneName !== undefined) throw invalidArgument('timezoneName needs offsetSeconds too.');
    this.offsetSeconds = naive ? undefined : within('offsetSeconds', offsetSeconds, -86_399, 86_399);
    this.timezoneName = timezoneName;
  }

  /** ISO 8601, as `isoformat()` gives it. */
  toString(): string {
    const clock = `${pad(this.hour)}:${pad(this.minute)}:${pad(this.second)}`;
    return clock + fraction(this.microsecond) + offsetText(this.offsetSeconds);
  }

  toJSON(): string {
    return this.toString();
  }
}

/** Python's `datetime.time`. */
export class PyTime extends TimeOfDay {}

/** Python's `datetime.datetime`. */
export class PyDateTime extends TimeOfDay {
  readonly year: number;
  /** From 1. */
  readonly month: number;
  readonly day: number;

  constructor(year: number, month: number, day: number, ...time: ConstructorParameters<typeof TimeOfDay>) {
    super(...time);
    ({ year: this.year, month: this.month, day: this.day } = new PyDate(year, month, day));
  }

  /** The same instant, aware and in UTC. */
  static fromDate(date: Date): PyDateTime {
    const time = [date.getUTCHours(), date.getUTCMinutes(), date.getUTCSeconds()] as const;
    const day = [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()] as const;
    return new PyDateTime(...day, ...time, date.getUTCMilliseconds() * 1000, 0);
  }

  /** To the millisecond. A naive value is read as UTC. */
  toDate(): Date {
    const date = new Date(0);
    date.setUTCFullYear(this.year, this.month - 1, this.day);
    date.setUTCHours(this.hour, this.minute, this.second - (this.offsetSeconds ?? 0), this.microsecond / 1000);
    return date;
  }

  override toString(): string {
    return `${new PyDate(this.year, this.month, this.day).toString()}T${super.toString()}`;
  }
}

/** Python's `datetime.timedelta`. As there, only `days` can be negative, and the rest carries over into it. */
export class PyTimeDelta {
  readonly days: number;
  readonly seconds: number;
  readonly microseconds: number;

  constructor(days: number = 0, seconds: number = 0, microseconds: number = 0) {
    const most = Number.MAX_SAFE_INTEGER;
    const carriedSeconds = Math.floor(within('microseconds', microseconds, -most, most) / 1e6);
    const allSeconds = within('seconds', seconds, -most, most) + carriedSeconds;
    const carriedDays = Math.floor(allSeconds / 86_400);
    this.days = within('days', days + carriedDays, -999_999_999, 999_999_999);
    this.seconds = allSeconds - carriedDays * 86_400;
    this.microseconds = microseconds - carriedSeconds * 1e6;
  }

  /** As Python's `str`: `1 day, 2:03:04`. */
  toString(): string {
    const days = this.days ? `${this.days} day${Math.abs(this.days) === 1 ? '' : 's'}, ` : '';
    const clock = `${Math.floor(this.seconds / 3600)}:${pad(Math.floor(this.seconds / 60) % 60)}:${pad(this.seconds % 60)}`;
    return days + clock + fraction(this.microseconds);
  }

  /** An ISO 8601 duration: `P1DT7384S`. */
  toJSON(): string {
    if (this.days < 0) return `-${new PyTimeDelta(-this.days, -this.seconds, -this.microseconds).toJSON()}`;
    return `P${this.days ? `${this.days}D` : ''}T${this.seconds}${fraction(this.microseconds)}S`;
  }
}
