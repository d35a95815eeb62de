import type { SessionStore } from '@monty-sdk/runtime';
import { describe, expect, test } from 'vitest';
import { tailsOf } from '../watch-store.mjs';

export const bytesOf = (text: string) => new TextEncoder().encode(text);
export const textOf = (bytes: Uint8Array | undefined) => new TextDecoder().decode(bytes);

const AWKWARD_IDS = ['', ' ', 'x'.repeat(10_000), 'x'.repeat(10_001)].concat(
  '. .. ../up / a/b a\\b a\0b a\nb a:b a%003ab * {a} CON __proto__'.split(' '),
  'case CASE \u00e9 e\u0301 😀 \ud800 \udc00 \ufffd'.split(' '),
);

/** @param open Gives two views of one new, empty store, as two processes or tabs would have. */
export function describeStore(name: string, open: () => [Required<SessionStore>, Required<SessionStore>]) {
  describe(`the contract of ${name}`, () => {
    test('has nothing at first, and deleting nothing is fine', async () => {
      const [store] = open();
      expect(await store.get('a')).toBeUndefined();
      await store.delete('a');
      expect(await store.put('a', bytesOf('x'), '0'.repeat(32))).toBeUndefined();
      expect(await store.get('a')).toBeUndefined();
    });

    test('writes only over the expected version', async () => {
      const [store, other] = open();
      const first = await store.put('a', bytesOf('one'), undefined);
      expect(await other.get('a')).toEqual({ bytes: bytesOf('one'), version: first });
      const second = await other.put('a', bytesOf('two'), first);
      expect(second).toEqual(expect.any(String));
      for (const stale of [undefined, first, '', '../x', second!.slice(1), `${second}0`]) {
        expect(await store.put('a', bytesOf('lost'), stale)).toBeUndefined();
      }
      expect(await store.get('a')).toEqual({ bytes: bytesOf('two'), version: second });
    });

    test('takes no text for "absent"', async () => {
      const [store] = open();
      expect(await store.put('a', bytesOf('x'), '')).toBeUndefined();
    });

    test('never repeats a version, for the same bytes or after a delete', async () => {
      const [store, other] = open();
      const versions: (string | undefined)[] = [];
      for (let life = 0; life < 3; life++) {
        const first = await store.put('a', bytesOf('same'), undefined);
        for (const old of versions) expect(await other.put('a', bytesOf('lost'), old)).toBeUndefined();
        versions.push(first, await store.put('a', bytesOf('same'), first));
        await other.delete('a');
        expect(await store.put('a', bytesOf('lost'), versions.at(-1))).toBeUndefined();
        expect(await store.get('a')).toBeUndefined();
      }
      expect(new Set(versions.filter(Boolean)).size).toBe(6);
    });

    test('lets exactly one of many writers create, and one update', async () => {
      const stores = open();
      let expected: string | undefined;
      for (let round = 0; round < 2; round++) {
        const writes = Array.from({ length: 12 }, (_, i) => stores[i % 2]!.put('a', bytesOf(`${i}`), expected));
        const versions = await Promise.all(writes);
        expect(versions.filter(Boolean)).toHaveLength(1);
        expected = versions.find(Boolean);
        expect(await stores[0].get('a')).toEqual({
          bytes: bytesOf(`${versions.indexOf(expected)}`),
          version: expected,
        });
      }
    });

    test('loses no update of a contended counter', async () => {
      const stores = open();
      const count = async (store: SessionStore) => {
        for (let done = 0; done < 10;) {
          const stored = await store.get('n');
          if (await store.put('n', bytesOf(`${Number(textOf(stored?.bytes)) + 1}`), stored?.version)) done++;
        }
      };
      await Promise.all([...stores, ...stores].map(count));
      expect(textOf((await stores[0].get('n'))?.bytes)).toBe('40');
    });

    test('a delete that races with a write leaves nothing, or a whole session', async () => {
      const [store, other] = open();
      for (let round = 0; round < 15; round++) {
        const version = await store.put('a', bytesOf('old'), undefined);
        const [, , seen] = await Promise.all([
          store.put('a', bytesOf('new'), version),
          other.delete('a'),
          other.get('a'),
        ]);
        expect(['', 'old', 'new']).toContain(textOf(seen?.bytes));
        expect(await store.get('a')).toBeUndefined();
      }
    });

    test('replaces a tail only over the expected version, and gives the record whole', async () => {
      const [store, other] = open();
      const [tails, others] = [tailsOf(store), tailsOf(other)];
      const stored = async () => textOf((await other.get('a'))?.bytes);
      const first = await store.put('a', bytesOf('base, t'), undefined);
      const second = await tails.put('a', bytesOf('|one'), first, undefined, 4);
      expect([await stored(), await others.versionOf('a')]).toEqual(['base|one', second]);
      expect(await others.put('a', bytesOf('|lost'), first, undefined, 4)).toBeUndefined();

      const racers = Array.from({ length: 8 }, (_, i) =>
        [tails, others][i % 2].put('a', bytesOf(`|two ${i}`), second, 7, 4),
      );
      const versions = await Promise.all(racers);
      expect(versions.filter(Boolean)).toHaveLength(1);
      expect(await stored()).toBe(`base|two ${versions.findIndex(Boolean)}`);
      expect((await other.listPaused()).sessions).toEqual([{ id: 'a', since: 7 }]);

      const whole = await store.put('a', bytesOf('new'), versions.find(Boolean));
      expect(await stored()).toBe('new');
      const last = await tails.put('a', bytesOf('|end'), whole, undefined, 3);
      await other.delete('a');
      expect([await tails.put('a', bytesOf('|lost'), last, undefined, 3), await tails.versionOf('a')]).toEqual([
        undefined,
        undefined,
      ]);
      await store.put('a', bytesOf('again'), undefined);
      expect(await stored()).toBe('again');
    });

    test('never gives a base with the tail of another, while both are being replaced', async () => {
      const stores = open();
      await stores[0].put('n', bytesOf('000+000'), undefined);
      const count = async (store: SessionStore) => {
        for (let done = 0; done < 10;) {
          const { bytes, version } = (await store.get('n'))!;
          const [base, added] = textOf(bytes).split('+').map(Number) as [number, number];
          const text = (n: number) => `${n}`.padStart(3, '0');
          const written =
            added < 3
              ? tailsOf(store).put('n', bytesOf(`+${text(added + 1)}`), version, undefined, 3)
              : store.put('n', bytesOf(`${text(base + added + 1)}+000`), version);
          if (await written) done++;
        }
      };
      await Promise.all([...stores, ...stores].map(count));
      expect(textOf((await stores[0].get('n'))?.bytes)).toBe('040+000');
    });

    test('keeps any two ids apart', async () => {
      const [store, other] = open();
      for (const [i, id] of AWKWARD_IDS.entries())
        expect(await store.put(id, bytesOf(`${i}`), undefined)).toBeDefined();
      for (const [i, id] of AWKWARD_IDS.entries()) {
        expect(textOf((await other.get(id))?.bytes)).toBe(`${i}`);
        await other.delete(id);
      }
    });

    test('keeps every byte, of nothing and of megabytes', async () => {
      const [store, other] = open();
      for (const size of [0, 256, 4_000_000]) {
        const bytes = new Uint8Array(size).map((_, i) => i * 7);
        await store.put(`${size}`, bytes, undefined);
        const stored = (await other.get(`${size}`))!.bytes;
        expect([stored.constructor, stored.length]).toEqual([Uint8Array, size]);
        expect(stored.every((byte, i) => byte === bytes[i])).toBe(true);
      }
    });

    test('shares no memory with its caller', async () => {
      const [store] = open();
      const whole = bytesOf('[view]');
      const writing = store.put('a', whole.subarray(1, 5), undefined);
      whole.fill(0);
      await writing;
      (await store.get('a'))!.bytes.fill(0);
      expect(textOf((await store.get('a'))?.bytes)).toBe('view');
    });

    test('keeps two stores apart', async () => {
      await open()[0].put('a', bytesOf('x'), undefined);
      expect(await open()[0].get('a')).toBeUndefined();
    });

    test('lists a session for as long as its stored version is paused', async () => {
      const [store, other] = open();
      const listed = async () => (await other.listPaused()).sessions;
      expect(await other.listPaused()).toEqual({ sessions: [], cursor: undefined });
      const idle = await store.put('a', bytesOf('idle'), undefined);
      let version = await store.put('a', bytesOf('paused'), idle, 5);
      await store.put('b', bytesOf('paused'), undefined, 0);
      await store.put('a', bytesOf('lost'), idle, 9);
      await store.put('a', bytesOf('lost'), idle);
      version = await store.put('a', bytesOf('the same pause'), version, 5);
      expect(await listed()).toEqual([
        { id: 'b', since: 0 },
        { id: 'a', since: 5 },
      ]);
      version = await store.put('a', bytesOf('the next pause'), version, 1_800_000_000_000);
      await store.delete('b');
      expect(await listed()).toEqual([{ id: 'a', since: 1_800_000_000_000 }]);
      await store.put('a', bytesOf('resumed'), version);
      expect(await listed()).toEqual([]);
    });

    test('pages through each paused session once, while those that were listed are taken away', async () => {
      const [store, other] = open();
      for (const [i, id] of AWKWARD_IDS.entries()) await store.put(id, bytesOf('x'), undefined, 100 + (i % 3));
      const seen: { id: string; since: number }[] = [];
      let cursor: string | undefined;
      do {
        const page = await other.listPaused({ cursor, limit: 2 });
        seen.push(...page.sessions);
        expect(page.sessions).toHaveLength(page.cursor ? 2 : 2 - (AWKWARD_IDS.length % 2));
        if (seen.length % 4 === 0) await store.delete(seen.at(-1)!.id);
        cursor = page.cursor;
      } while (cursor);
      expect(seen.map(({ id }) => id).sort()).toEqual(AWKWARD_IDS.toSorted());
      expect(seen).toEqual(seen.toSorted((a, b) => a.since - b.since));
    });

    test('rejects wrong arguments', async () => {
      const [store] = open();
      const invalid = { code: 'invalid-argument' };
      for (const options of [{ limit: 0 }, { limit: 1001 }, { cursor: 'next' }, { page: 2 }]) {
        await expect(store.listPaused(options)).rejects.toMatchObject(invalid);
      }
      await expect(store.get(7 as never)).rejects.toMatchObject(invalid);
      await expect(store.delete(undefined as never)).rejects.toMatchObject(invalid);
      await expect(store.put('a', 'text' as never, undefined)).rejects.toMatchObject(invalid);
      await expect(store.put('a', bytesOf('x'), null as never)).rejects.toMatchObject(invalid);
    });
  });
}
