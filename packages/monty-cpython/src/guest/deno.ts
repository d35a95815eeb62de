// The program of the Deno process. It talks in frames on its standard streams, and has no permission for anything else.
import { boot } from './boot.ts';

declare const Deno: {
  stdin: { readSync(into: Uint8Array): number | null };
  stdout: { writeSync(bytes: Uint8Array): number };
  exit(code: number): never;
};

const { stdin, stdout } = Deno;
const exit = Deno.exit.bind(Deno);

/** A script that never ends would not notice that the host has died, so another thread looks. */
const ORPHAN_WATCH =
  'const host = Deno.ppid; setInterval(() => Deno.ppid === host || Deno.kill(Deno.pid, "SIGKILL"), 1000);';

function read(length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  for (let filled = 0; filled < length;) filled += stdin.readSync(bytes.subarray(filled)) ?? exit(0);
  return bytes;
}

function send(event: Uint8Array): void {
  const frame = new Uint8Array(4 + event.length);
  new DataView(frame.buffer).setUint32(0, event.length, true);
  frame.set(event, 4);
  for (let sent = 0; sent < frame.length;) sent += stdout.writeSync(frame.subarray(sent));
}

new Worker(`data:text/javascript,${encodeURIComponent(ORPHAN_WATCH)}`, { type: 'module' });
// Pyodide would take the first two for Node's. What is logged must not land between the frames.
for (const name of ['Deno', 'process', 'prompt']) Reflect.deleteProperty(globalThis, name);
console.log = console.info = console.debug = console.error;

try {
  await boot({ canBlock: true, send, receive: () => read(new DataView(read(4).buffer).getUint32(0, true)) });
} catch (error) {
  // The host shows this to a model, which has no use for Pyodide's stack.
  console.error(String(error));
  exit(1);
}
