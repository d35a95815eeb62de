/** A call that is about to be validated and handled. */
export interface ObservedCall {
  callId: string;
  name: string;
  description: string | undefined;
  /** As given, by parameter if they have names. */
  args: unknown;
}

/** What a tracer needs besides the events. None of these may throw. */
export interface Observer {
  /** Must call `work` at once, and give what it gives. */
  aroundCall(call: ObservedCall, work: () => unknown): unknown;
  /** The run is pausing. What this gives is stored with it. */
  markOf(runId: string): string | undefined;
  /** The run goes on from a pause that has this mark. */
  resumed(runId: string, mark: string): void;
}

/** Maps a runtime or a bridge to the object that holds its observer. */
export const OBSERVED: WeakMap<object, { observer: Observer | undefined }> = new WeakMap();
