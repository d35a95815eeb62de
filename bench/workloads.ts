/** The same Python for every contender. Its last expression is the answer. */
export interface Workload {
  title: string;
  /** `one-shot` has a new session each time. `calls` has a function `echo`, and `rows` an input `rows`. */
  kind: 'one-shot' | 'feed' | 'calls' | 'compute' | 'rows';
  code: string;
  expected: unknown;
  /** How many of what is being timed happen in one run. */
  operations?: number;
}

export function makeRows(count: number): { id: number; name: string; score: number }[] {
  return Array.from({ length: count }, (_, id) => ({ id, name: `row ${id}`, score: id + 0.5 }));
}

export const ROWS: unknown[] = makeRows(100_000);

const CALLS = 1000;

export const ONE_SHOT: Workload = { title: 'Warm one-shot 2+2', kind: 'one-shot', code: '2+2', expected: 4 };
export const FEED: Workload = { title: 'Warm feed 2+2', kind: 'feed', code: '2+2', expected: 4 };

export const HOST_CALL: Workload = {
  title: 'Host call',
  kind: 'calls',
  code: `total = 0\nfor i in range(${CALLS}):\n    total += echo(i)\ntotal`,
  expected: (CALLS * (CALLS - 1)) / 2,
  operations: CALLS,
};

export const FIB: Workload = {
  title: 'fib(25)',
  kind: 'compute',
  code: 'def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(25)',
  expected: 75_025,
};

export const LOOP: Workload = {
  title: 'Million-step loop',
  kind: 'compute',
  code: 'total = 0\nfor i in range(1_000_000):\n    total += i % 7\ntotal',
  expected: 2_999_997,
};

export const GROUP_BY: Workload = {
  title: 'JSON group-by, 20,000 rows',
  kind: 'compute',
  code: `import json
text = json.dumps([{"region": f"r{i % 10}", "amount": i % 100} for i in range(20_000)])
totals = {}
for row in json.loads(text):
    totals[row["region"]] = totals.get(row["region"], 0) + row["amount"]
max(totals.values())`,
  expected: 108_000,
};

export const ROUND_TRIP: Workload = { title: '100,000 rows in and out', kind: 'rows', code: 'rows', expected: ROWS };

export const WORKLOADS: Workload[] = [ONE_SHOT, FEED, HOST_CALL, FIB, LOOP, GROUP_BY, ROUND_TRIP];
