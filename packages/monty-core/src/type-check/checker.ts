import { invalidArgument } from '@monty-sdk/base';
import type { Interrupt } from '../interrupt.ts';
import type { Limits } from '../limits.ts';
import type { Connect } from '../pool/bindings.ts';
import { Pool } from '../pool/pool.ts';
import { cleanSource } from '../source.ts';
import { WorkerLost } from '../stops.ts';
import { BUILTINS_MODULE, BUILTINS_STUB, OPERATOR_STUB } from './builtins.ts';
import { type CheckerReply, classify, type Finding } from './findings.ts';
import { preludeFor, STUBS_MODULE, type Subject } from './prelude.ts';

const MIB = 1024 * 1024;
/** Added to `cpuMs`, which is meant for the script and may be too short for a slow first check. */
const EXTRA_MS = 5000;
const MAX_MS = 60_000;
const MAX_REPLY_BYTES = 64 * MIB;
const REMEMBERED_STUBS = 16;

interface CheckerRequest {
  source: string;
  prelude: string;
  listsDeclared?: boolean;
}

/** A crash of the checker says nothing about whether the script would run. */
const UNCHECKED: Finding = {
  certainty: 'mistyped',
  diagnostic: {
    rule: 'unchecked',
    message: 'The type checker could not get through this code, which may be nested too deeply.',
    line: 1,
    column: 1,
    endLine: 1,
    endColumn: 1,
  },
};

/** The type checker, in a worker of its own that starts on first use. */
export class TypeChecker {
  readonly pool: Pool;
  /** The names that each recent text of stubs declares. Only stubs that parse get here. */
  readonly #declared = new Map<string, ReadonlySet<string>>([['', new Set()]]);

  constructor(connect: Connect, remedy: string, maxQueue: number) {
    this.pool = new Pool({
      connect,
      greeting: 'monty-sdk checker 2',
      remedy,
      // The second worker starts only when two checks overlap, so that a slow check does not hold up others.
      maxWorkers: 2,
      maxQueue,
      // Longer than for an interpreter, since it is some forty times slower to start.
      idleMs: 300_000,
      retireAboveBytes: 512 * MIB,
    });
  }

  async check(subject: Subject, limits: Limits, interrupt: Interrupt): Promise<Finding[]> {
    this.pool.admit();
    try {
      const declared = this.#declared.get(subject.stubs) ?? (await this.#accept(subject.stubs, limits, interrupt));
      const prelude = preludeFor(subject, declared);
      const reply = await this.#ask({ source: subject.source, prelude }, subject.stubs, limits, interrupt);
      return classify(reply, subject, declared);
    } catch (stop) {
      if (!(stop instanceof WorkerLost)) throw stop;
      return [UNCHECKED];
    }
  }

  /** Broken stubs are the host's mistake, which must not be reported as the script's. */
  async #accept(stubs: string, limits: Limits, interrupt: Interrupt): Promise<ReadonlySet<string>> {
    const request = { source: cleanSource(stubs), prelude: '', listsDeclared: true };
    const reply = await this.#ask(request, stubs, limits, interrupt);
    const broken = reply.findings.find(({ rule }) => rule === 'invalid-syntax');
    if (broken) throw invalidArgument(`The stubs are not valid Python: ${broken.message} (line ${broken.line}).`);
    const declared = new Set(reply.declared);
    if (this.#declared.size > REMEMBERED_STUBS) this.#declared.delete([...this.#declared.keys()][1]!);
    this.#declared.set(stubs, declared);
    return declared;
  }

  async #ask(request: CheckerRequest, stubs: string, limits: Limits, interrupt: Interrupt): Promise<CheckerReply> {
    const modules = { [BUILTINS_MODULE]: BUILTINS_STUB, operator: OPERATOR_STUB, [STUBS_MODULE]: cleanSource(stubs) };
    const slot = await this.pool.lease(undefined, interrupt);
    try {
      const reply = await slot.worker.exchange(new TextEncoder().encode(JSON.stringify({ ...request, modules })), {
        timeoutMs: Math.min(limits.cpuMs + EXTRA_MS, MAX_MS),
        maxEventBytes: MAX_REPLY_BYTES,
        interrupt,
        read: (bytes) => JSON.parse(new TextDecoder().decode(bytes)) as CheckerReply,
      });
      slot.peakBytes = reply.heapBytes;
      return reply;
    } finally {
      this.pool.release(slot);
    }
  }
}
