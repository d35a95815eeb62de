import { indexedDbStore } from '@monty-sdk/runtime';
import { expect, test } from 'vitest';
import { bytesOf, describeStore } from './contract.ts';

describeStore('indexedDbStore', () => {
  const name = crypto.randomUUID();
  return [indexedDbStore(name), indexedDbStore(name)];
});

test('does not block the deletion of its database, and works on after it', async () => {
  const name = crypto.randomUUID();
  const store = indexedDbStore(name);
  await store.put('a', bytesOf('x'), undefined);
  await new Promise((resolve, reject) =>
    Object.assign(indexedDB.deleteDatabase(`monty-sdk/${name}`), { onsuccess: resolve, onerror: reject }),
  );
  expect(await store.get('a')).toBeUndefined();
  expect(await store.put('a', bytesOf('y'), undefined)).toBeDefined();
});

test('needs a name', () => {
  expect(() => indexedDbStore('')).toThrow('needs a name');
});
