import { memoryStore } from '@monty-sdk/runtime';
import { describe, expect, inject, test } from 'vitest';
import format1 from './fixtures/paused-format-1.json' with { type: 'json' };
import { approveAll, onEveryPlatform } from './helpers.ts';
import { FINISHED, shop } from './paused-run.ts';

const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

// The fixture stands for what users have stored. Never make it again: if it fails to open, the code is wrong.
describe.each([
  ['on native in another process', inject('pausedElsewhere')],
  ['in format 1', format1],
])('a run that was paused %s', (_, { snapshot, stored }) => {
  onEveryPlatform((open) => {
    test.each(['snapshot', 'stored session'])('finishes from its %s', async (source) => {
      const { options, ran } = shop();
      const store = memoryStore();
      await store.put('chat', bytesOf(stored), undefined);
      const runtime = open(source === 'snapshot' ? options : { ...options, session: { store, id: 'chat' } });
      if (source === 'snapshot') await runtime.restore(bytesOf(snapshot));
      const approvals = await runtime.pendingApprovals();
      expect(approvals).toMatchObject([200, 300].map((amount) => ({ name: 'shop_pay', args: { amount } })));
      expect(approvals).toMatchObject(
        [2, 3].map((n) => ({ kind: 'approval', callId: expect.stringMatching(`^.+-\\d+\\.${n}$`) })),
      );
      expect(await runtime.resume(approveAll(approvals)).result).toMatchObject(FINISHED);
      expect(ran).toEqual(['pay 200', 'pay 300']);
    });
  });
});
