import { cpython } from '@monty-sdk/cpython';
import { beforeEach } from 'vitest';
import { conformance } from '../../monty-core/test/conformance/index.ts';
import type { PoolOptions } from '../../monty-core/test/placements.ts';
import { killDenos } from './processes.ts';

/** What this engine cannot do, each with the tests that need it. A test is named by a part of its full name. */
const CANNOT: Record<string, string[]> = {
  'it cannot pause inside a call': [
    '> byHand >',
    '> faults >',
    'a paused run goes on elsewhere',
    'a restored step',
    'a restored run',
    "the restoring side's limits",
    'is refused, and the session is untouched',
  ],
  'it keeps the source of every run': ['runs that leave nothing behind'],
  'it checks no types': ['> typeChecking >'],
  'it cannot give up its process in the middle of a run': [
    'do not hold a worker',
    'on a pool of one',
    'takes turns with the others',
  ],
  'it takes most of a second to start a session, and these start dozens': [
    'many sessions share two workers',
    'a busy loop does not hold up',
    'restored and rolled back between runs',
  ],
  'only a kill can stop it, which leaves no traceback': [
    'a time limit says where',
    'a time limit that the engine reports',
  ],
  "it cannot tell writing a value out from the script's own time": ['does not count against a short cpuMs'],
  'its count of memory includes the source and the caches of each run': ['does not drift'],
  'it sends a line only when that ends or is flushed': ['output streams while the code still computes'],
  'it reads and writes all files as bytes': ['serves open and pathlib alike'],
  'it draws random bytes and fails on a missing name without a call to the host': [
    '`os.urandom(2000)`',
    'retrying missing()',
  ],
  'it cannot be made to fail as Monty does': [
    'a crash of the engine undoes',
    'a crash while a variable is read',
    'run out of names',
    'through the engine itself (2)',
    'through the engine itself (3)',
  ],
  "it gives Python's own IndentationError, and its own repr of a large value": [
    'a syntax error runs nothing (3)',
    'would explode is not written out',
  ],
};

beforeEach(({ task, skip }) => {
  const reason = Object.keys(CANNOT).find((key) => CANNOT[key]!.some((part) => task.fullTestName.includes(part)));
  if (reason) skip(reason);
});

const create = (options?: PoolOptions) => cpython({ ...options, packages: [] });

conformance({ name: 'CPython', create, createKillable: (options) => ({ platform: create(options), kill: killDenos }) });
