// One request to a worker, with the time and the size that its reply is allowed.
import type { TurnRequest } from '../engine.ts';
import type { Interrupt } from '../interrupt.ts';
import { DEFAULT_LIMITS, quietBudget } from '../limits.ts';
import type { EngineWorker, Turn } from './engine-worker.ts';
import { decodeEvent, type Reply } from '../wire/events.ts';
import { encodeRequest, type Load } from '../wire/requests.ts';

const MIB = 1024 * 1024;
/**
 * Extra time for the interpreter to notice the time limit itself, which keeps the worker alive and gives a traceback.
 */
const WATCHDOG_GRACE_MS = 250;
/** Extra time for each MiB sent or newly allocated. Copying values is our overhead, and must not get a run killed. */
const CROSSING_MS_PER_MIB = 20;
/** Allocating this much earns no extra time, since the grace period already covers it. */
const FREE_GROWTH_BYTES = 16 * MIB;
/** No worker can address more, whatever it claims. */
const MAX_GROWTH_BYTES = 16 * 1024 * MIB;
const HOUSEKEEPING_MS = 30_000;
const HOUSEKEEPING_MS_PER_MIB = 100;
/** Room in an event for its envelope, a traceback and a small checkpoint. */
const EVENT_SLACK_BYTES = 16 * MIB;
/** A dump names each field, and so can be many times the heap. */
const MAX_DUMP_RATIO = 16;

/** A turn that may run the user's code. */
export function exchange(
  worker: EngineWorker,
  load: Load,
  { action, budget, interrupt, onPrint, onGrowth }: TurnRequest,
): Reply | Promise<Reply> {
  const request = encodeRequest(load, budget, action);
  const allowedMs = budget.cpuMs + Math.max(WATCHDOG_GRACE_MS, budget.cpuMs / 10) + crossingMs(request.length);
  const turn: Turn<Reply> = {
    timeoutMs: allowedMs,
    maxEventBytes: EVENT_SLACK_BYTES + Math.max(budget.valueBytes, budget.streamBytes, 2 * budget.tailBytes),
    interrupt,
    read(bytes) {
      const event = decodeEvent(bytes);
      if (event.kind === 'reply') return event;
      if (event.kind === 'print') onPrint?.(event);
      else {
        turn.timeoutMs = Math.max(
          turn.timeoutMs,
          allowedMs + crossingMs(Math.min(event.bytes, MAX_GROWTH_BYTES) - FREE_GROWTH_BYTES),
        );
        onGrowth?.(event.bytes);
      }
      return undefined;
    },
  };
  return worker.exchange(request, turn);
}

/** A turn that only loads or dumps a session of about this size. */
export async function housekeeping(
  worker: EngineWorker,
  load: Load,
  kind: 'dump' | 'commit' | 'probe',
  heapBytes: number,
  interrupt?: Interrupt,
): Promise<Reply> {
  return worker.exchange(encodeRequest(load, quietBudget(DEFAULT_LIMITS), { kind }), {
    timeoutMs: HOUSEKEEPING_MS + (heapBytes / MIB) * HOUSEKEEPING_MS_PER_MIB,
    maxEventBytes: EVENT_SLACK_BYTES + MAX_DUMP_RATIO * heapBytes,
    interrupt,
    read(bytes) {
      const event = decodeEvent(bytes);
      return event.kind === 'reply' ? event : undefined;
    },
  });
}

function crossingMs(bytes: number): number {
  return (bytes / MIB) * CROSSING_MS_PER_MIB;
}
