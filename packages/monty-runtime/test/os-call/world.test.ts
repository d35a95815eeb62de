import { Monty, PythonError, unwrap } from '@monty-sdk/core';
import { OsCallHandler, type OsOptions } from '@monty-sdk/runtime';
import { describe, expect, test } from 'vitest';
import { everyPlatform } from './platforms.ts';

const IMPORTS = 'import asyncio, os, random, time\nfrom datetime import date, datetime, timedelta, timezone\n';
const READINGS = `[str(reading) for reading in [datetime.now(), date.today(), datetime.now(timezone.utc),
  datetime.now(timezone(timedelta(hours=-3), 'X')).strftime('%H %Z'), time.time(), time.strftime('%H:%M')]]`;

describe.each(everyPlatform())('on $name', (platform) => {
  const run = (code: string, os: OsOptions = {}) => Monty.exec(IMPORTS + code, { platform, os: new OsCallHandler(os) });

  test('the environment is empty, or a copy of the one given', async () => {
    expect(await run(`os.environ, os.getenv('PATH'), os.getenv('constructor', 1.0)`)).toMatchObject({
      repr: '({}, None, 1.0)',
    });
    const env = { REGION: 'eu', EMPTY: '', UNSET: undefined };
    expect(await run(`os.environ, os.getenv('EMPTY', 'x'), os.path.expandvars('$REGION')`, { env })).toMatchObject({
      repr: "({'REGION': 'eu', 'EMPTY': ''}, '', 'eu')",
    });
  });

  test('the clock works by default, in UTC', async () => {
    const before = Date.now();
    const read = Date.parse(`${String(unwrap(await run('datetime.now().isoformat()')) as string)}Z`);
    expect(read).toBeGreaterThanOrEqual(before - 1);
    expect(read).toBeLessThanOrEqual(Date.now() + 1);
  });

  test.each([
    [undefined, '2024-07-01T23:30:00.250Z', '2024-07-01 23:30:00.250000'],
    ['Asia/Kolkata', '2024-07-01T23:30:00Z', '2024-07-02 05:00:00'],
    ['America/St_Johns', '2024-03-10T05:29:00Z', '2024-03-10 01:59:00'],
    ['America/St_Johns', '2024-03-10T05:30:00Z', '2024-03-10 03:00:00'],
    ['UTC', '1969-12-31T23:59:59.500Z', '1969-12-31 23:59:59.500000'],
  ])('a frozen clock and a function agree in %s at %s', async (timezone, instant, local) => {
    const frozen = unwrap(await run(READINGS, { clock: new Date(instant), timezone })) as string[];
    expect(frozen[0]).toBe(local);
    expect(unwrap(await run(READINGS, { clock: () => new Date(instant), timezone }))).toEqual(frozen);
  });

  test('a function is asked each time, and may refuse', async () => {
    let ms = 0;
    expect(await run('time.time(), time.time()', { clock: async () => (ms += 1000) })).toMatchObject({
      repr: '(1.0, 2.0)',
    });
    const denied = () => Promise.reject(new PythonError('PermissionError', 'no clock'));
    expect(await run('datetime.now().year', { clock: denied })).toMatchObject({ error: { type: 'PermissionError' } });
    expect(await run('date.today()', { clock: () => 'noon' as never })).toMatchObject({
      error: { type: 'RuntimeError', message: expect.stringContaining('a valid Date') },
    });
  });

  test("a frozen clock and a seed make a run repeatable, with CPython's numbers", async () => {
    const code = 'random.random(), random.Random().random(), list(map(lambda _: time.time(), [0]))';
    const os = { clock: new Date(5000), randomSeed: 42 };
    const first = unwrap(await run(code, os));
    expect(first).toEqual([0.6394267984578837, expect.any(Number), [5]]);
    expect(unwrap(await run(code, os))).toEqual(first);
    expect(unwrap(await run('random.random()'))).not.toBe(unwrap(await run('random.random()')));
  });

  test('sleep waits, and urandom gives fresh bytes', async () => {
    const result = await run(
      'time.sleep(0.03)\nawait asyncio.sleep(0.03)\nlen(os.urandom(9)), os.urandom(9) == os.urandom(9)',
    );
    expect(unwrap(result)).toEqual([9, false]);
    expect(result.usage.wallMs).toBeGreaterThanOrEqual(60);
  });
});
