import type { MontyValue, VariableInfo } from '@monty-sdk/core';

/** What one piece of code did. */
export interface Cell {
  stdout: string;
  stderr: string;
  /** The last expression. It is `null` if there is none, or if the code failed. */
  value: MontyValue;
  /** The traceback, or `null` if the code ran to its end. */
  error: string | null;
}

export interface CellOptions {
  /** Stops the code. */
  signal?: AbortSignal | undefined;
}

/** Python calls it as `await name(...)`. Keywords come as one last object. Arguments and result must be JSON. */
// oxlint-disable-next-line typescript/no-explicit-any -- the host knows its callers, and should need no casts.
export type SandboxCallable = (...args: any[]) => unknown;

/** A place where Python runs and keeps its variables. `LocalREPL` uses the optional methods where they exist. */
export interface Sandbox {
  /** Resolves even if the code fails. It rejects only for trouble on the host's side. */
  run(code: string, options?: CellOptions): Promise<Cell>;
  injectCallable(name: string, callable: SandboxCallable): void | Promise<void>;
  /** `undefined` if there is no such name. */
  getVar?(name: string): Promise<MontyValue | undefined>;
  setVar?(name: string, value: unknown): Promise<void>;
  variables?(): Promise<VariableInfo[]>;
}
