import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { memoryStore } from '@monty-sdk/runtime';
import { expect, test } from 'vitest';
import { approveAll, assertStatus, onEveryPlatform, valueOf } from './helpers.ts';
import { billing } from './open-files.ts';

// The fixture stands for what users have stored. Never make it again: if it fails to open, the code is wrong.
const STORED = brotliDecompressSync(readFileSync(new URL('fixtures/open-files-format-1.br', import.meta.url)));

onEveryPlatform((open) => {
  test('a session that was stored in format 1 with files open carries on', async () => {
    const store = memoryStore();
    await store.put('chat', new Uint8Array(STORED), undefined);
    const runtime = open(billing(store));
    const approvals = await runtime.pendingApprovals();
    expect(approvals).toMatchObject([{ name: 'charge', args: { amount: 200 } }]);
    assertStatus(await runtime.resume(approveAll(approvals)).result, 'ok');

    const code =
      'writer.writerow(["end"])\nlog.close()\n[list(notes), next(plain), Path("/out/log.csv").read_text().splitlines()]';
    expect(await valueOf(open(billing(store)), code)).toEqual([
      ['é2\n'],
      '5\n',
      ['charged 5', 'charged 200', 'charged 7', 'end'],
    ]);
  });
});
