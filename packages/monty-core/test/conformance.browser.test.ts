import { conformance } from './conformance/index.ts';
import { WASM_IN_PROCESS, wasmInWorker } from './placements.ts';

const inWorker = wasmInWorker(
  () => new Worker(new URL('../dist/worker.js', import.meta.url), { type: 'module' }),
  (worker) => {
    worker.terminate();
    // A page is told nothing of `terminate`. This is what it hears when a worker fails.
    worker.dispatchEvent(new ErrorEvent('error', { message: 'it was terminated', cancelable: true }));
  },
);

[inWorker, WASM_IN_PROCESS].forEach(conformance);
