// `docs/stores.md` gives the format. What has been released must open in every later version.
import { is, isPlainObject } from '@monty-sdk/base';
import type { Limits } from '@monty-sdk/core';
import {
  decodeValue,
  DEFAULT_LIMITS,
  encodeValue,
  imageFromSection,
  imageToSection,
  type Interrupt,
  type Pause,
  pauseOf,
  type Sections,
  type SessionState,
  snapshotInvalid,
} from '@monty-sdk/core/internal';
import { indexOfCall } from '../bridge/call-log.ts';
import type { Progress } from '../bridge/hosted-run.ts';
import { readNote, REQUEST } from '../bridge/notes.ts';
import { type ExtensionCoordinator, extensionsFailed } from '../extension/coordinator.ts';
import type { Scratch } from '../os-call/scratch.ts';
import { PRODUCED } from '../outputs/output.ts';
import { patiently } from '../patience.ts';
import type { EarlierRun, RunResult } from '../run-result.ts';
import { CALLS, droppedRun, EARLIER_RUNS, withEarlierRun } from './earlier-runs.ts';
import { RESUMED_RUNS, type ResumedRun } from './resumed-runs.ts';

/** All that the runtime knows of a paused run, and the interpreter does not. */
export interface PausedRun extends Progress {
  /** Those that the run itself asked for. */
  limits: Partial<Limits>;
  /** When it last paused, in Unix milliseconds. Format 1 did not always record this. */
  since?: number;
  /** What its first result said about other runs. A result that replaces that one must say it too. */
  news?: Pick<RunResult, 'earlier' | 'interrupted'>;
  /** A tracer's mark of the part that paused. */
  trace?: string;
}

type ExtensionStates = Map<string, Uint8Array>;

/** The `runtime` section of format 1. */
interface Section {
  paused?: PausedRun;
  earlier?: EarlierRun[];
  resumed?: ResumedRun[];
  scratch: unknown;
  extensions: [namespace: string, state: Uint8Array][];
}

const isLimit = ([name, value]: [string, unknown]): boolean =>
  Object.hasOwn(DEFAULT_LIMITS, name) && typeof value === 'number';

const NEWS = is.record({
  earlier: is.optional(EARLIER_RUNS),
  interrupted: is.optional(is.record({ approved: is.list(REQUEST), calls: is.optional(CALLS) })),
});

const SECTION = is.record({
  paused: is.optional(
    is.record({
      id: is.text,
      calls: CALLS,
      approved: is.list(is.bytes),
      since: is.optional(is.amount),
      produced: is.optional(PRODUCED),
      news: is.optional(NEWS),
      trace: is.optional(is.text),
      limits: (limits) => isPlainObject(limits) && Object.entries(limits).every(isLimit),
    }),
  ),
  earlier: is.optional(EARLIER_RUNS),
  resumed: is.optional(RESUMED_RUNS),
  extensions: is.list(is.pair(is.text, is.bytes)),
});

/** Used for the snapshot of a `MontyRepl`, and for a session that has never been stored. */
const NO_SECTION: Section = { scratch: [], extensions: [] };

export const EMPTY_SESSION: Sections = { session: { preambles: [] } };

/** Turns all that a session holds into the sections of a snapshot, and back. */
export class Contents {
  /** Means something only while the interpreter is paused. */
  paused: PausedRun | undefined;
  /** Earlier runs that no result has reported yet. */
  earlier: EarlierRun[] = [];
  resumed: ResumedRun[] = [];
  readonly #scratch: Scratch;
  readonly #coordinator: ExtensionCoordinator<never>;
  /** The extensions' states as last loaded. Those of extensions that this runtime lacks are saved again from here. */
  #loaded: ExtensionStates = new Map();
  /** The extensions' states before the first load. An extension goes back to this if a snapshot has nothing for it. */
  #initial: ExtensionStates | undefined;

  constructor(scratch: Scratch, coordinator: ExtensionCoordinator<never>) {
    this.#scratch = scratch;
    this.#coordinator = coordinator;
  }

  /** For a session that starts empty, and so has no first load. */
  async noteInitial(): Promise<void> {
    this.#initial ??= await this.#saveExtensions();
  }

  async save(state: SessionState, interrupt: Interrupt): Promise<Sections> {
    const session = imageToSection(await state.save(interrupt));
    const extensions = [...new Map([...this.#loaded, ...(await this.#saveExtensions())])];
    const runtime: Section = {
      paused: state.pause && this.paused,
      earlier: this.earlier,
      resumed: this.resumed,
      scratch: this.#scratch.save(),
      extensions,
    };
    return { session, runtime };
  }

  /**
   * Replaces the whole session, or changes nothing if it fails.
   * @param checkPause May throw to refuse the calls that are waiting.
   */
  async load(
    sections: Sections,
    state: SessionState,
    interrupt: Interrupt,
    checkPause?: (pause: Pause) => void,
  ): Promise<void> {
    const { session, runtime = NO_SECTION } = sections;
    const image = imageFromSection(session);
    if (!SECTION(runtime)) throw snapshotInvalid('its runtime is malformed');
    const { paused, earlier = [], resumed = [], scratch, extensions } = runtime as Section;
    if (image.paused) {
      const pause = pauseOf(image.paused.run);
      const notes = pause.calls.map(({ note }) => readNote(note));
      const listed = new Set(paused?.calls.map(indexOfCall));
      if (!notes.every(({ call }) => listed.has(call))) throw snapshotInvalid('its list of calls is incomplete');
      for (const note of paused!.approved) readNote(note);
      checkPause?.(pause);
    }
    const loadScratch = this.#scratch.prepareLoad(scratch);
    const before = await this.#saveExtensions();
    this.#initial ??= before;
    try {
      await this.#loadExtensions(new Map([...this.#initial, ...extensions]));
      await state.load(image, interrupt);
    } catch (error) {
      await this.#loadExtensions(before);
      throw error;
    }
    loadScratch();
    this.#loaded = new Map(extensions);
    this.paused = paused;
    this.earlier = earlier;
    this.resumed = resumed;
  }

  async #saveExtensions(): Promise<ExtensionStates> {
    const states: ExtensionStates = new Map();
    for (const extension of this.#coordinator.extensions) {
      if (!extension.saveState) continue;
      const { namespace } = extension;
      try {
        const saved = await patiently('saveState', () => extension.saveState?.(this.#coordinator.stateOf(extension)));
        states.set(namespace, encodeValue(saved, 'state'));
      } catch (error) {
        throw extensionsFailed([[`"${namespace}" failed to save its state`, error]]);
      }
    }
    return states;
  }

  async #loadExtensions(states: ExtensionStates): Promise<void> {
    for (const extension of this.#coordinator.extensions) {
      const saved = states.get(extension.namespace);
      try {
        const state = this.#coordinator.stateOf(extension) as unknown;
        if (saved) await patiently('loadState', () => extension.loadState?.(state, decodeValue(saved)));
      } catch (error) {
        throw extensionsFailed([[`"${extension.namespace}" failed to load its state`, error]]);
      }
    }
  }
}

export function pausedSince({ runtime }: Sections): number | undefined {
  const paused = (runtime as Section | undefined)?.paused;
  return paused && (paused.since ?? 0);
}

/** The session as it was before its paused run. Files and the states of extensions are never rolled back. */
export function withoutPause({ session, runtime }: Sections): Sections {
  return {
    session: { ...(session as object), paused: undefined },
    runtime: runtime && { ...(runtime as Section), paused: undefined },
  };
}

/** The same, for a run that is dropped, which the model must hear of. */
export function withPauseDropped(sections: Sections): Sections {
  const runtime = sections.runtime as Section | undefined;
  if (!runtime?.paused) return sections;
  const earlier = withEarlierRun(runtime.earlier ?? [], droppedRun(runtime.paused));
  return withoutPause({ ...sections, runtime: { ...runtime, earlier } });
}
