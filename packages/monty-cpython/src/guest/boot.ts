// Starts Pyodide inside the confinement, in Deno or in a browser. Nothing here is a security boundary, since a script
// can undo it all.
import { EVENT, GREETING, IMAGE, type Kit, OWN_FOLDER } from '../protocol.ts';
import { GuestClock } from './clock.ts';
import { GuestHeap } from './heap.ts';
import type { Imports, Loader, Module, Pyodide } from './pyodide.ts';

/** The way to the host. */
export interface Link {
  canBlock: boolean;
  send(event: Uint8Array): void;
  receive(): Uint8Array | Promise<Uint8Array>;
}

const ORIGIN = 'https://kit.invalid/';
const decoder = new TextDecoder();
const nothing = (): void => {};

/** Each file comes as its name and then its bytes. An empty name ends them. */
async function receiveKit(link: Link): Promise<Kit> {
  const kit: Kit = new Map();
  for (let name; (name = decoder.decode(await link.receive()));) kit.set(name, await link.receive());
  return kit;
}

/** Pyodide is told that it is in a module worker, and its downloads come from the kit. */
function posingAsWorker(kit: Kit): void {
  const replacements = {
    WorkerGlobalScope: Object,
    importScripts: undefined,
    location: ORIGIN,
    fetch: async (url: URL) => {
      const file = kit.get(String(url).slice(ORIGIN.length));
      if (!file) throw new TypeError('There is no network here.');
      return new Response(file as BodyInit, { headers: { 'content-type': 'application/wasm' } });
    },
  };
  for (const [name, value] of Object.entries(replacements)) {
    Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
  }
}

async function importFrom<Exports>(kit: Kit, name: string): Promise<Exports> {
  const url = URL.createObjectURL(new Blob([kit.get(name) as BlobPart], { type: 'text/javascript' }));
  return (await import(url)) as Exports;
}

async function start(kit: Kit, adapt: (imports: Imports, module: Module) => void): Promise<Pyodide> {
  posingAsWorker(kit);
  let module: Module;
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (response, imports) => {
    adapt(imports!.env as Imports, module);
    return instantiate(response, imports);
  };
  const { loadPyodide } = await importFrom<Loader>(kit, 'pyodide.mjs');
  const { default: create } = await importFrom<{ default: (module: Module) => unknown }>(kit, 'pyodide.asm.mjs');
  const pyodide = await loadPyodide({
    indexURL: ORIGIN,
    createPyodideModule: (given: Module) => create((module = given)),
    lockFileContents: decoder.decode(kit.get('lock')),
    stdout: nothing,
    stderr: nothing,
    ...(kit.has(IMAGE) ? { _loadSnapshot: kit.get(IMAGE) } : { _makeSnapshot: true }),
  });
  for (const [path, bytes] of kit) {
    if (!path.startsWith(OWN_FOLDER)) continue;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    pyodide.FS.writeFile(path, bytes);
  }
  return pyodide;
}

async function giveImage(pyodide: Pyodide, link: Link): Promise<void> {
  pyodide.runPython(
    `import glob, sys; sys.path += ["${OWN_FOLDER}", *glob.glob("${OWN_FOLDER}/*.whl")]; import _monty.main`,
  );
  const image = pyodide.makeMemorySnapshot();
  await link.receive();
  link.send(new TextEncoder().encode(GREETING));
  await link.receive();
  link.send(image);
}

/** Serves the host until it kills us. */
export async function boot(link: Link): Promise<void> {
  const kit = await receiveKit(link);
  const heap = new GuestHeap(() => link.send(Uint8Array.of(EVENT.outOfMemory)));
  const clock = new GuestClock();
  const pyodide = await start(kit, (...wasm) => [heap, clock].forEach((part) => part.adapt(...wasm)));
  if (!kit.has(IMAGE)) return giveImage(pyodide, link);
  kit.clear();
  const { serve } = pyodide.pyimport('_monty.main');
  await (link.canBlock ? serve(link, heap, clock) : serve.callPromising(link, heap, clock));
}
