// All that a session knows of what runs its Python. `monty/` implements it, and so does the CPython package.
import type { Interrupt } from './interrupt.ts';
import type { Limits } from './limits.ts';
import type { Script } from './run/script.ts';
import type { Finding } from './type-check/findings.ts';
import type { Subject } from './type-check/prelude.ts';
import type { Print, Reply } from './wire/events.ts';
import type { Action, Budget } from './wire/requests.ts';

export type EngineName = 'monty' | 'cpython';

/** The ways in which engines differ. The layers above check these, and never an engine's name. */
export interface Abilities {
  /** What a checkpoint holds: all of the interpreter, or those of its variables that can be saved. */
  readonly checkpoint: 'everything' | 'variables';
  /** Whether a run that waits for the host can give its worker to another session meanwhile. */
  readonly park: boolean;
  /** Whether a run can stop at a call, be saved, and go on later in another process. */
  readonly pauseInCall: boolean;
  readonly checkTypes: boolean;
  /** Whether it has all of the language and its library, so that no advice about what Monty lacks applies. */
  readonly runAllPython: boolean;
}

/** A session's Python as bytes, which only its engine can read. Stored snapshots hold this, so fields may only be added. */
export interface Saved {
  /** Left out for Monty. */
  engine?: string;
  /** The state after the last run that was not rolled back. There is none before the first. */
  checkpoint: Uint8Array | undefined;
  /** The state in the middle of a paused run. */
  paused?: Uint8Array;
  /** What an engine needs in order to move the session to another. Engines that move none ignore it. */
  history?: Uint8Array;
}

/** How far a file has been downloaded. */
export interface LoadProgress {
  file: 'engine' | 'checker';
  /** Which of its files, for an engine that has several. */
  name?: string;
  loadedBytes: number;
  /** Unknown until the end, if the server compresses the file. */
  totalBytes: number | undefined;
}

/** Workers of one kind, which many sessions share. */
export interface Engine {
  readonly name: EngineName;
  readonly can: Abilities;
  /** What scripts can import besides the standard library. */
  readonly packages?: readonly string[];
  /**
   * @param behind How many operations are waiting in the same session, if it is busy.
   * @throws MontyError `overloaded` if new work would have too many in front of it.
   */
  admit(behind?: number): void;
  /** An empty session. It takes no worker until its first turn. */
  open(): Interpreter;
  /** @throws MontyError `snapshot-invalid` */
  restore(saved: Saved, interrupt: Interrupt): Promise<Interpreter>;
  /** Only for an engine that `can.checkTypes`. */
  checkTypes?(subject: Subject, limits: Limits, interrupt: Interrupt): Promise<Finding[]>;
  /** The source of a module of the engine's own library, which it asks for when a script first imports it. */
  moduleSource?(name: string): Promise<string | undefined>;
  /** Sessions that start on `first`, and move here when they must. Only for an engine that can be a `fallback`. */
  behind?(first: Engine): Engine;
  /** Resolves once a first run would not have to wait. */
  warmUp(typeChecker: boolean, onProgress: (progress: LoadProgress) => void, interrupt: Interrupt): Promise<void>;
  dispose(): Promise<void>;
}

/** One request to an interpreter, which then runs until it ends or needs the host. */
export interface TurnRequest {
  action: Action;
  budget: Budget;
  interrupt: Interrupt;
  /** Called once a worker is ready, with how long that took. The budget is read after it. */
  onWorker?(waitedMs: number): void;
  onPrint?: (print: Print) => void;
  onWarning?: (rule: string, message: string) => void;
  /**
   * Called with how much the turn has allocated. If the worker never replies, this is all that we know of its memory.
   */
  onGrowth?: (bytes: number) => void;
}

/** One session's Python, wherever it is: on a worker, or in the host as bytes. It does one thing at a time. */
export interface Interpreter {
  /** The engine that holds the session now. */
  readonly engine: Engine;
  readonly heapBytes: number;
  /** Whether nothing has run in it. */
  readonly isEmpty: boolean;
  /**
   * Waits until the host has the last run's checkpoint.
   * @throws StateLost if it will never arrive.
   */
  settled(interrupt: Interrupt): Promise<void> | undefined;
  /** A copy of the session on another engine, if only that one can run the script. This one is left as it is. */
  successorFor?(script: Script, interrupt: Interrupt): Promise<Interpreter | undefined> | undefined;
  /** Returns synchronously if a worker is free and answers at once. The errors that it throws are in `stops.ts`. */
  turn(request: TurnRequest): Reply | Promise<Reply>;
  /** Makes the present state the one to roll back to. @param inline The checkpoint, if it came with the reply. */
  commit(inline: Uint8Array): void;
  /** Goes back to the last commit, and gives up the worker. */
  rollBack(): void;
  /**
   * In place of a last `rollBack`, for a session that may be restored soon. It stays on its worker for as long as an idle
   * one would, and `restore` finds it there if it is given the very same checkpoint.
   */
  setAside?(): void;
  /** Takes a run that waits for deferred calls off its worker. Only for an engine that `can.pauseInCall`. */
  pause?(interrupt: Interrupt): Promise<void>;
  /** Call this only after `settled`. */
  save(): Saved;
}
