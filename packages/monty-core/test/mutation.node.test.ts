import { EventEmitter } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { MontyError, MontyRepl, type MontyResult, MontyWasm, toJson } from '@monty-sdk/core';
import { MontyNative } from '@monty-sdk/core/node';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { errorOf, expectRejection, lines, mutate, seededRandom, success, valueOf } from './helpers.ts';
import { temporaryDirectory } from './temporary-directory.ts';

const ENGINE = fileURLToPath(new URL(`../dist/engine/${process.platform}-${process.arch}/`, import.meta.url));
const EVERY_KIND = lines(
  'import collections, datetime as d, decimal, pathlib',
  'class P:\n  def __init__(self): self.x = 1',
  'kinds = [P(), {"a": 1.5}, {2**70: None}, {b"x"}, (True, "é"), collections.namedtuple("N", "a")(-1), 1j, len]',
  'kinds += [d.datetime(2024, 1, 2, tzinfo=d.timezone.utc), d.timedelta(1), decimal.Decimal("1.5"), pathlib.Path("/a")]',
);
const limits = { cpuMs: 200, wallMs: 5000, hostCalls: 20 };

/** A run may end in any result, or in an error of ours, but in nothing else. */
async function outcomeOf(running: Promise<MontyResult | undefined>) {
  try {
    const result = await running;
    JSON.stringify(toJson(result));
    return result?.status === 'error' ? result.error.kind : `ok${result?.repr.slice(0, 0) ?? ''}`;
  } catch (error) {
    if (!(error instanceof MontyError)) throw error;
    return error.code;
  }
}

describe('snapshots', () => {
  const platform = new MontyNative();
  afterAll(() => platform.dispose());

  async function original(snapshotKey?: string) {
    const repl = new MontyRepl({ platform, snapshotKey, externalFunctions: { early: async () => 1 } });
    await repl.feedRun(EVERY_KIND);
    await repl.feedStart('print("a")\nfirst = early()\n[ask(kinds, k=1), await first]');
    return repl.snapshot();
  }

  /** As someone would who knows the format. Gzip ends with the CRC-32 of its content. */
  function repaired(bytes: Uint8Array, extra = 0) {
    const fixed = Buffer.from(bytes);
    const bodyEnd = fixed.length - 4 - extra;
    if (bodyEnd < 32) return fixed;
    fixed.writeUInt32LE(bodyEnd - 32, 28);
    fixed.set(gzipSync(fixed.subarray(0, bodyEnd)).subarray(-8, -4), bodyEnd);
    return fixed;
  }

  test.for([undefined, 'key'])('with the key %s, every change is refused', async (snapshotKey) => {
    const [bytes, random] = [await original(snapshotKey), seededRandom(1)];
    const repl = new MontyRepl({ platform, snapshotKey });
    await repl.feedRun('x = 1');
    for (let round = 0; round < 500; round++) {
      const changed = snapshotKey ? repaired(mutate(bytes, random), 32) : mutate(bytes, random);
      if (Buffer.compare(changed, bytes) !== 0)
        await expectRejection(repl.restore(changed), 'snapshot-invalid', 'cannot be restored');
    }
    expect(await repl.getVar('x')).toBe(1);
  });

  test('one of another engine says so', async () => {
    const bytes = await original();
    bytes.set(Buffer.from('9'), 12);
    await expectRejection(new MontyRepl({ platform }).restore(repaired(bytes)), 'snapshot-invalid', 'engine "9.');
  });

  test('with a repaired checksum, it is refused with the session untouched, or ends in a result', async () => {
    const [bytes, random] = [await original(), seededRandom(2)];
    const outcomes = new Set<string>();
    for (let round = 0; round < 800; round++) {
      const repl = new MontyRepl({ platform });
      await success(repl.feedRun('x = 1'));
      const changed = Uint8Array.from(bytes);
      changed[32 + random(bytes.length - 36)]! ^= 1 << random(round % 2 ? 2 : 8);
      const restored = await outcomeOf(
        repl.restore(repaired(round % 4 ? changed : mutate(bytes, random, 32))).then(() => undefined),
      );
      const untouched = restored === 'snapshot-invalid' && (await repl.getVar('x')) === 1;
      expect(restored === 'ok' || untouched).toBe(true);
      outcomes.add(restored);
      const resumed = repl.pending({ limits })?.resume(1);
      if (resumed)
        outcomes.add(
          await outcomeOf(
            resumed.then((step) => (step.kind === 'done' ? step : step.abort())).then(({ result }) => result),
          ),
        );
      await outcomeOf(repl.feedRun('kinds', { limits }));
      await repl.clearState();
      expect(await valueOf(repl.feedRun('1'))).toBe(1);
      await repl.dispose();
    }
    expect([...outcomes]).toEqual(expect.arrayContaining(['ok', 'snapshot-invalid']));
  });
});

describe('replies', () => {
  interface Engine {
    exchange(request: Uint8Array, room: Uint8Array, emit: (event: Uint8Array) => void): Uint8Array;
  }
  const addon = createRequire(import.meta.url)(join(ENGINE, 'monty.node')) as { Engine: new () => Engine };

  /** Stands in for a worker thread, and gives the real engine's events after `spoil` has seen them. */
  class SpoilingWorker extends EventEmitter {
    #timer: ReturnType<typeof setInterval> | undefined;
    readonly #spoil: (event: Uint8Array) => Uint8Array;

    constructor(spoil: (event: Uint8Array) => Uint8Array) {
      super();
      this.#spoil = spoil;
    }

    postMessage({ shared, overflow }: { shared: SharedArrayBuffer; overflow: MessagePort }) {
      const [engine, flags] = [new addon.Engine(), new Int32Array(shared, 0, 3)];
      this.#timer = setInterval(() => {
        if (Atomics.exchange(flags, 0, 0) === 0) return;
        const request = receiveMessageOnPort(overflow)?.message ?? new Uint8Array(shared, 16, flags[2]).slice();
        const emit = (event: Uint8Array) => this.emit('message', request.length > 0 ? this.#spoil(event) : event);
        emit(engine.exchange(request, new Uint8Array(1), emit));
      });
    }

    unref() {}

    terminate() {
      clearInterval(this.#timer);
    }
  }

  test.each([
    ['a value', `${EVERY_KIND}\nkinds`],
    ['a call', `${EVERY_KIND}\nf(kinds, k=1)`],
    ['output and an exception', 'def f(): 1 / 0\nprint("é")\nf()'],
  ])('a spoilt reply with %s ends in a result or a clean error', async (_, code) => {
    const random = seededRandom(3);
    const spoil = (event: Uint8Array) => (random(4) ? mutate(event, random) : event);
    const platform = new MontyWasm({ createWorker: () => new SpoilingWorker(spoil) });
    onTestFinished(() => platform.dispose());
    const outcomes = new Set<string>();
    for (let round = 0; round < 400; round++) {
      outcomes.add(await outcomeOf(platform.run(code, { limits, externalFunctions: { f: (value) => value.length } })));
    }
    expect([...outcomes]).toContain('crash');
    expect(outcomes.size).toBeGreaterThan(1);
  });
});

describe('frames', () => {
  /** A worker that greets as the real one does, and answers its first request with `output`. */
  function mockWorker(output: Uint8Array, then = 'exit 0') {
    const folder = temporaryDirectory();
    const greeting = Buffer.from('monty-sdk session 2, engine 1.4.0');
    writeFileSync(join(folder, 'greeting'), frame(greeting));
    writeFileSync(join(folder, 'output'), output);
    const script = lines(
      '#!/bin/sh',
      `cd '${folder}'`,
      'dd bs=1 count=4 >/dev/null 2>&1',
      'cat greeting',
      'head -c $(dd bs=1 count=4 2>/dev/null | od -An -tu4) >/dev/null',
      'cat greeting',
      'dd bs=1 count=1 >/dev/null 2>&1',
      'cat output',
      then,
    );
    writeFileSync(join(folder, 'worker'), script, { mode: 0o755 });
    const platform = new MontyNative({ workerExecutable: join(folder, 'worker') });
    onTestFinished(() => platform.dispose());
    return platform;
  }

  function frame(bytes: Uint8Array | number[]) {
    return new Uint8Array([bytes.length, 0, 0, 0, ...bytes]);
  }

  const print = frame([0, 0, 0, 3, ...Buffer.from('hi\n')]);
  /** No time, no memory, the int 21, no text and no checkpoint. */
  const reply = frame([1, ...new Uint8Array(8), 0, 0, 3, 4, 0x12, 2, 0x28, 42, 0, 0]);
  const stream = new Uint8Array([...print, ...reply]);
  const WAIT = 'exec cat >/dev/null';

  test('the mock is believed when it tells the truth', async () => {
    expect(await mockWorker(stream, WAIT).run('x')).toMatchObject({ value: 21, stdout: 'hi\n' });
  });

  test('a frame that is too long is refused before it arrives', async () => {
    const error = await errorOf(mockWorker(new Uint8Array([255, 255, 255, 255]), WAIT).run('x'));
    expect(error).toMatchObject({ kind: 'crash', message: expect.stringContaining('4294967295 bytes') });
  });

  test('a worker that stops in the middle of a frame meets the watchdog', async () => {
    const error = await errorOf(mockWorker(reply.subarray(0, 9), WAIT).run('x', { limits: { cpuMs: 10 } }));
    expect(error).toMatchObject({ limit: 'cpuMs' });
  });

  test('a spoilt stream ends in a result or a clean error', async () => {
    const random = seededRandom(4);
    const outcomes = new Set<string>();
    for (let round = 0; round < 100; round++)
      outcomes.add(await outcomeOf(mockWorker(mutate(stream, random)).run('x', { limits })));
    expect([...outcomes]).toContain('crash');
  });

  test('a program that is not the worker is refused', async () => {
    const platform = new MontyNative({ workerExecutable: '/bin/cat' });
    await expectRejection(platform.run('1'), 'engine-unavailable', 'this SDK needs');
  });
});
