import { NAMES } from './contenders/contender.ts';
import type { Row } from './measure.ts';
import { DOWNLOAD, JAVASCRIPT } from './suites/browser.ts';
import { COLD_START } from './suites/cold-start.ts';
import { CROWDED, CROWDS } from './suites/crowding.ts';
import { EVERYDAY_KINDS, EVERYDAY_MEAN } from './suites/everyday.ts';
import { FEEDS } from './suites/growth.ts';
import { FIRST_PANDAS_ANSWER, ON_CPYTHON, PANDAS_GROUP_BY } from './suites/packages.ts';
import { RUNTIME_CALL, TYPE_CHECK } from './suites/runtime.ts';
import { STALL, STALL_CASES } from './suites/stalls.ts';
import { STORED } from './suites/stored.ts';
import { FEED, FIB, GROUP_BY, HOST_CALL, LOOP, ONE_SHOT, ROUND_TRIP } from './workloads.ts';

/** Ours is to be at most `times` the other's figure, `plus` a fixed amount. */
interface Target {
  work: string;
  ours: string;
  other?: string;
  times?: number;
  plus?: number;
}

export interface Verdict extends Target {
  unit: Row['unit'];
  measured: number;
  /** None if the peer was not there. */
  bound: number | undefined;
}

const { process: native, addon, worker, pydanticPython, pydanticNode, pyodide, cpython } = NAMES;

const TARGETS: Target[] = [
  { work: COLD_START, ours: native, other: pyodide, times: 1 / 75 },
  { work: EVERYDAY_MEAN, ours: native, other: cpython, times: 2.5 },
  ...Object.values(EVERYDAY_KINDS).map((work) => ({ work, ours: native, other: cpython, times: 4 })),
  { work: EVERYDAY_MEAN, ours: worker, other: pyodide, times: 2 },
  { work: FEEDS, ours: 'at 10,000', other: 'at 1,000', times: 13 },
  ...STORED.works.map((work) => ({ work, ours: STORED.large, other: STORED.empty, times: 10 })),
  ...Object.keys(CROWDS).map((ours) => ({ work: CROWDED, ours, plus: 100 })),
  ...[ONE_SHOT, FEED, FIB, LOOP, GROUP_BY].map(({ title }) => ({ work: title, ours: native, other: pydanticPython })),
  { work: HOST_CALL.title, ours: native, other: pydanticPython, times: 1 / 3 },
  { work: HOST_CALL.title, ours: worker, other: pydanticPython, times: 1 / 6 },
  ...[HOST_CALL, ONE_SHOT].map(({ title }) => ({ work: title, ours: addon, other: pydanticNode, times: 4 })),
  { work: RUNTIME_CALL.work, ours: RUNTIME_CALL.validated, other: RUNTIME_CALL.bare, plus: 0.025 },
  { work: ROUND_TRIP.title, ours: native, other: pydanticNode, times: 0.75 },
  { work: TYPE_CHECK.work, ours: TYPE_CHECK.old, other: TYPE_CHECK.fresh, times: 2 },
  { work: DOWNLOAD, ours: worker, other: pyodide, times: 0.55 },
  { work: JAVASCRIPT, ours: worker, plus: 80_000 },
  { work: FIRST_PANDAS_ANSWER, ours: ON_CPYTHON, other: pyodide, times: 1 / 5 },
  { work: PANDAS_GROUP_BY, ours: ON_CPYTHON, other: pyodide, times: 1.2 },
  ...Object.keys(STALL_CASES).map((ours) => ({ work: STALL, ours, plus: 100 })),
];

export function judge(rows: readonly Row[]): Verdict[] {
  return TARGETS.flatMap((target) => {
    const row = rows.find(({ work }) => work === target.work);
    const measured = row?.figures[target.ours]?.median;
    if (!row || measured === undefined) return [];
    const base = target.other === undefined ? 0 : row.figures[target.other]?.median;
    const bound = base === undefined ? undefined : base * (target.times ?? 1) + (target.plus ?? 0);
    return [{ ...target, unit: row.unit, measured, bound }];
  });
}
