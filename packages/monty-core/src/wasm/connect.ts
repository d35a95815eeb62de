import { connectWorker, defaultWorker } from '#wasm-host';
import type { Backend } from '../monty/engine.ts';
import { inProcessBindings } from '../pool/in-process.ts';
import { instantiate } from './instance.ts';
import type { WasmWorker } from './worker-api.ts';
import type { WasmModule } from './module.ts';

function backendOf(module: WasmModule, remedy: string, connect: Backend['connect']): Backend {
  return {
    connect,
    remedy,
    watch(listener) {
      module.listeners.add(listener);
      return () => module.listeners.delete(listener);
    },
  };
}

export function inWorker(module: WasmModule, createWorker: () => WasmWorker = defaultWorker): Backend {
  const remedy = "Check that the package's worker script is deployed and allowed to run, or pass createWorker.";
  return backendOf(module, remedy, async (listener) => {
    const start = { part: module.part, module: await module.compile() };
    return connectWorker(createWorker(), start, listener);
  });
}

export function onThisThread(module: WasmModule): Backend {
  return backendOf(module, 'Use the wasm files that came with this version of the package.', async (listener) => {
    const [{ GLUE }, compiled] = await Promise.all([import('../glue.ts'), module.compile()]);
    return inProcessBindings(await instantiate(GLUE[module.part](), compiled), listener);
  });
}
