import { Backend, type Changes, type ResolvedBackend } from './backend.ts';
import { deepagents, langchain } from './langchain.ts';
import type { ExecutePythonOptions } from './options.ts';
import type { CallRuntime } from './sessions.ts';

interface Store {
  lg_name?: string;
  store?: Store;
  batch(operations: unknown[]): Promise<unknown>;
}

/** `StoreBackend` deletes with `batch`, the one method that the wrapper around a graph's store leaves out. */
function withBatch(wrapper: Store | undefined): Store | undefined {
  const inner = wrapper?.lg_name === 'AsyncBatchedStore' ? wrapper.store : undefined;
  if (!wrapper || !inner) return undefined;
  return new Proxy(wrapper, {
    get: (target, name): unknown => (name === 'batch' ? inner.batch.bind(inner) : Reflect.get(target, name)),
  });
}

/** The backend for one call. With none given it is deepagents' default. */
export async function backendFor(
  given: ExecutePythonOptions['backend'],
  call: CallRuntime,
  stateChanges: Changes,
): Promise<Backend> {
  const { resolveBackend, StateBackend } = await deepagents();
  const { configs, getConfig } = langchain();
  const state = { ...call.state, ...(call.state?.files && { files: { ...call.state.files } }) };
  const store = withBatch(call.store as Store | undefined);
  const runtime = { ...call, state, store: store ?? call.store } as Parameters<typeof resolveBackend>[1];
  const resolved = await resolveBackend(given ?? ((each) => new StateBackend(each)), runtime);
  const remove = resolved.delete?.bind(resolved);
  // A backend that no factory made finds its store in the async context.
  if (store && remove) resolved.delete = (path) => configs.runWithConfig({ ...getConfig(), store }, () => remove(path));
  return new Backend(resolved as ResolvedBackend, state, stateChanges);
}
