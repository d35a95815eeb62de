import { describe } from 'vitest';
import type { Placement } from '../placements.ts';
import { byHand } from './by-hand.ts';
import { callbacks } from './callbacks.ts';
import { cancellation } from './cancellation.ts';
import { changes } from './changes.ts';
import { contextFor } from './context.ts';
import { externalFunctions } from './external-functions.ts';
import { faults } from './faults.ts';
import { hostErrors } from './host-errors.ts';
import { hostMemory } from './host-memory.ts';
import { limits } from './limits.ts';
import { pool } from './pool.ts';
import { repl } from './repl.ts';
import { resultText } from './result-text.ts';
import { rollback } from './rollback.ts';
import { roundTrips } from './round-trips.ts';
import { running } from './running.ts';
import { snapshots } from './snapshots.ts';
import { typeChecking } from './type-checking.ts';
import { values } from './values.ts';

const SUITES = {
  running,
  repl,
  values,
  resultText,
  roundTrips,
  externalFunctions,
  hostErrors,
  callbacks,
  byHand,
  typeChecking,
  limits,
  hostMemory,
  cancellation,
  rollback,
  pool,
  snapshots,
  changes,
  faults,
};

/** What holds wherever the engine runs. */
export function conformance(placement: Placement) {
  describe(`${placement.name}`, () => {
    const context = contextFor(placement);
    for (const [name, suite] of Object.entries(SUITES)) {
      describe(`${name}`, () => {
        suite(context);
      });
    }
  });
}
