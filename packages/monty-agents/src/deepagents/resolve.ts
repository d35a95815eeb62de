import { Backend, type ResolvedBackend } from './backend.ts';
import { deepagents, langchain } from './langchain.ts';
import type { ExecutePythonOptions } from './options.ts';
import type { CallRuntime, Changes, FilesState } from './sessions.ts';

interface Store {
  lg_name?: string;
  store?: Store;
  batch(operations: unknown[]): Promise<unknown>;
}

interface Channels {
  __pregel_read?: (select: unknown, ...rest: unknown[]) => unknown;
  __pregel_send?: (writes: [channel: string, update: unknown][]) => void;
}

/**
 * Restores `batch`, which `StoreBackend` needs for deleting, and which the wrapper around a graph's store leaves out.
 */
function withBatch(wrapper: Store | undefined): Store | undefined {
  const inner = wrapper?.lg_name === 'AsyncBatchedStore' ? wrapper.store : undefined;
  if (!wrapper || !inner) return wrapper;
  return new Proxy(wrapper, {
    get: (target, name): unknown => (name === 'batch' ? inner.batch.bind(inner) : Reflect.get(target, name)),
  });
}

/**
 * Replaces the two functions through which `StateBackend` reads and writes. On each read, LangGraph's own versions
 * rebuild the files from every write in the step, so a thousand small files take minutes.
 */
function channelsOver(
  backend: Backend,
  state: FilesState,
  { __pregel_read: read, __pregel_send: send }: Channels,
): Channels {
  if (!read || !send || !state.files) return {};
  return {
    __pregel_read: (select, ...rest) => (select === 'files' ? state.files : read(select, ...rest)),
    __pregel_send(writes) {
      for (const [channel, update] of writes) {
        if (channel === 'files') backend.applyUpdate(update as FilesState['files']);
        else send([[channel, update]]);
      }
    },
  };
}

/** Runs `use` with the backend for one call. If none was given, that is deepagents' default backend. */
export async function withBackend<T>(
  given: ExecutePythonOptions['backend'],
  call: CallRuntime,
  stateChanges: Changes,
  use: (backend: Backend) => Promise<T>,
): Promise<T> {
  const { resolveBackend, StateBackend } = await deepagents();
  const { configs, getConfig } = langchain();
  const state = { ...call.state, ...(call.state?.files && { files: { ...call.state.files } }) };
  const store = withBatch(call.store as Store | undefined);
  const runtime = { ...call, state, store } as Parameters<typeof resolveBackend>[1];
  const resolved = await resolveBackend(given ?? ((each) => new StateBackend(each)), runtime);
  const backend = new Backend(resolved as ResolvedBackend, state, stateChanges);
  // A backend that was not made by a factory looks for the state and the store in the async context.
  const configurable = { ...call.configurable, ...channelsOver(backend, state, call.configurable ?? {}) };
  return configs.runWithConfig({ ...getConfig(), store, configurable }, async () => {
    await backend.catchUp();
    return use(backend);
  });
}
