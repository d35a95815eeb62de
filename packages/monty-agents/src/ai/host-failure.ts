// The AI SDK has no way for a tool to end a generation: whatever `execute` throws goes to the model, to try again. But an
// error from the SDK's own code around `execute` does end it. `generateText` rejects, and `streamText` sends an error part.
// Both major versions read the tool's `type` there, just after `execute`, so that is where we raise the host's failure.

/** With this mark, the promises of `streamText` reject with the error, as `generateText` does. */
const NO_OUTPUT = Symbol.for('vercel.ai.error.AI_NoOutputGeneratedError');

/** Oldest first, since parallel calls can fail together. */
const pending = new WeakMap<object, Set<{ error: unknown }>>();

/** Makes the next read of the tool's `type` throw the error, if it comes within this task of the event loop. */
export function failGeneration(tool: object, error: unknown): void {
  const failure = { error };
  const failures = pending.get(tool) ?? new Set();
  pending.set(tool, failures.add(failure));
  if (error instanceof Object) Reflect.defineProperty(error, NO_OUTPUT, { value: true, configurable: true });
  setTimeout(() => failures.delete(failure));
  if (Object.getOwnPropertyDescriptor(tool, 'type')?.get) return;
  const { type } = tool as { type?: unknown };
  Reflect.defineProperty(tool, 'type', {
    configurable: true,
    get() {
      const [first] = failures;
      if (!first) return type;
      failures.delete(first);
      throw first.error;
    },
  });
}
