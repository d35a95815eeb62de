import { hostFunction, type MontyRuntimeOptions, type SessionStore } from '@monty-sdk/runtime';

/** A session that is stored with files open, while a generator that reads one of them waits for an approval. */
export function billing(store: SessionStore) {
  const charge = hostFunction({
    name: 'charge',
    input: { type: 'object', properties: { amount: { type: 'integer' } }, required: ['amount'] },
    needsApproval: ({ amount }) => Number(amount) > 100,
    handler: ({ amount }) => `charged ${String(amount)}`,
  });
  return { functions: [charge], os: { scratch: '/out' }, session: { store, id: 'chat' } } satisfies MontyRuntimeOptions;
}

export const OPENING = `import csv, io
from pathlib import Path
Path("/out/due.csv").write_text("amount\\n5\\n200\\n7\\n")
Path("/out/notes.txt").write_text("é1\\né2\\n", encoding="latin-1")
notes = open("/out/notes.txt", encoding="latin-1")
notes.readline()
plain = open("/out/due.csv")
plain.readline()
log = open("/out/log.csv", "w", newline="")
writer = csv.writer(log)

class Ledger:
    @property
    def receipts(self):
        with open("/out/due.csv") as file:
            for row in csv.DictReader(file):
                yield charge(int(row["amount"]))`;

export const CHARGING = `for receipt in Ledger().receipts:
    writer.writerow([receipt])`;
