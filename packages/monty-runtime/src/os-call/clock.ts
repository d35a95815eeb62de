import { type OsCall, py, PyDate, PyDateTime } from '@monty-sdk/core';
import { PyTimeZone } from '@monty-sdk/core/internal';

const OFFSET = /GMT([+-])(\d+):(\d+)(?::(\d+))?/;

export function isClockCall(name: string): boolean {
  return name === 'time.time' || name === 'date.today' || name === 'datetime.now';
}

export function isTimeZone(name: unknown): boolean {
  // Newer hosts take "+01:00" too, which the interpreter does not.
  if (typeof name !== 'string' || !/^[a-z]/i.test(name)) return false;
  try {
    offsetFormat(name);
    return true;
  } catch {
    return false;
  }
}

/** Answers clock calls from a function. The interpreter reads the system's clock, or a frozen one, by itself. */
export function clockReader(now: () => unknown, timezone: string | undefined): (call: OsCall) => Promise<unknown> {
  const format = timezone === undefined ? undefined : offsetFormat(timezone);
  return async ({ name, args: [zone] }) => {
    const ms = millisecondsOf(await now());
    if (name === 'time.time') return py.float(ms / 1000);
    const asked = zone instanceof PyTimeZone ? zone : undefined;
    const offset = asked?.offsetSeconds ?? (format ? offsetSecondsAt(format, ms) : 0);
    const { year, month, day, hour, minute, second, microsecond } = PyDateTime.fromDate(new Date(ms + offset * 1000));
    if (name === 'date.today') return new PyDate(year, month, day);
    return new PyDateTime(
      year,
      month,
      day,
      hour,
      minute,
      second,
      microsecond,
      asked?.offsetSeconds,
      asked?.timezoneName,
    );
  };
}

function millisecondsOf(reading: unknown): number {
  const ms = reading instanceof Date ? reading.getTime() : reading;
  if (typeof ms === 'number' && Number.isFinite(ms)) return ms;
  throw new TypeError("the host's clock must give a valid Date, or milliseconds since 1970");
}

function offsetFormat(timeZone: string): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
}

function offsetSecondsAt(format: Intl.DateTimeFormat, ms: number): number {
  const [, sign, hours = 0, minutes = 0, seconds = 0] = OFFSET.exec(format.format(ms)) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
}
