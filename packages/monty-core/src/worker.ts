// The entry of a Web Worker. Some bundlers allow it neither a top-level `await` nor a dynamic import.
import { type Endpoint, expose, transfer, wrap } from 'comlink';
import { GLUE } from './glue.ts';
import type { InProcessEngine } from './pool/in-process.ts';
import { instantiate } from './wasm/instance.ts';
import type { PageApi, WorkerApi } from './wasm/worker-api.ts';

const page = wrap<PageApi>(globalThis as Endpoint);
const handOver = (bytes: Uint8Array): Uint8Array => transfer(bytes, [bytes.buffer]);
let engine: InProcessEngine;

expose({
  async start({ part, module }) {
    engine = await instantiate(GLUE[part](), module);
  },
  exchange(request) {
    try {
      return handOver(engine.exchange(request, (event) => void page.event(handOver(event))));
    } catch (error) {
      return engine.describeFailure(error);
    }
  },
} satisfies WorkerApi);
