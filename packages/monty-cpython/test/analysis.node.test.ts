import { cpython } from '@monty-sdk/cpython';
import { memoryStore } from '@monty-sdk/runtime';
import { memoryFs } from '@monty-sdk/vfs';
import { expect, inject, test } from 'vitest';
import { forFile, sessionOf, succeeded } from './helpers.ts';

const packageDir = inject('wheelsPath');
const fallback = forFile(
  cpython({ packages: ['pandas', 'matplotlib', 'openpyxl'], packageDir, mirror: inject('wheelsUrl') }),
);
const REGIONS = ['north', 'south', 'east', 'west'];
const PNG = { type: 'image', mediaType: 'image/png' };

test('a CSV of 100,000 rows is analysed over five stored turns', { timeout: 600_000 }, async () => {
  const rows = Array.from(
    { length: 100_000 },
    (_, n) => `${n},2024-0${(n % 9) + 1}-15,${REGIONS[n % 4]},customer ${n},${n % 10}.5`,
  );
  const fs = memoryFs({ '/sales.csv': ['id,day,region,customer,amount', ...rows].join('\n') });
  const options = { fallback, os: { fs }, session: { store: memoryStore(), id: 'a' } };
  let { run } = sessionOf(options);
  const turn = async (code: string) => succeeded(await run(code));

  expect(await turn('import csv\nrows = list(csv.DictReader(open("/sales.csv")))')).toMatchObject({ engine: 'monty' });
  expect(
    await turn(
      'import pandas as pd\ndf = pd.read_csv("/sales.csv", parse_dates=["day"])\n[len(rows), df.amount.sum()]',
    ),
  ).toMatchObject({
    engine: 'cpython',
    value: [100_000, 500_000],
  });
  // As in another process: all that it has is the store.
  ({ run } = sessionOf(options));
  expect((await turn('totals = df.groupby("region").amount.sum()\ndisplay(df.head(1))\ntotals')).outputs).toMatchObject(
    [
      { type: 'table', columns: ['id', 'day', 'region', 'customer', 'amount'], totalRows: 1 },
      {
        type: 'table',
        columns: ['region', 'amount'],
        rows: [
          ['east', 112_500],
          ['north', 112_500],
          ['south', 137_500],
          ['west', 137_500],
        ],
      },
    ],
  );
  const charts = await turn(`
import matplotlib.pyplot as plt
from PIL import Image
totals.plot.bar()
plt.show()
display(Image.new('RGB', (2, 2)))
figure, axes = plt.subplots()
axes.plot([1, 2])
display(figure)
plt.plot([2, 1])`);
  expect(charts).toMatchObject({ stderr: '', outputs: [PNG, PNG, PNG, PNG] });
  expect(await turn('totals.to_excel("/totals.xlsx")\npd.read_excel("/totals.xlsx").amount.max()')).toMatchObject({
    value: 137_500,
    files: [{ path: '/totals.xlsx', change: 'created' }],
    warnings: [],
  });
});
