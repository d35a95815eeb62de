import { messageOf } from '@monty-sdk/base';
import type { BindingsListener, MontyCoreBindings } from '../pool/bindings.ts';
import { inProcessBindings } from '../pool/in-process.ts';
import { copyStart } from '../wire/bytes.ts';
import { addonPath } from './files.ts';

interface Addon {
  Engine: new () => {
    /** Returns the reply, or only its length if the reply was written into `room`. */
    exchange(request: Uint8Array, room: Uint8Array, emit: (event: Uint8Array) => void): Uint8Array | number;
    close(): void;
  };
}

const room = new Uint8Array(16 * 1024);
let addon: Addon | undefined;

/** Avoids `require`, which bundlers would try to follow. */
function load(): Addon {
  const module = { exports: {} };
  process.dlopen(module, addonPath());
  return module.exports as Addon;
}

export function connectAddon(listener: BindingsListener): MontyCoreBindings {
  const engine = new (addon ??= load()).Engine();
  return inProcessBindings(
    {
      exchange(request, emit) {
        const reply = engine.exchange(request, room, emit);
        return typeof reply === 'number' ? copyStart(room, reply) : reply;
      },
      close: () => engine.close(),
      describeFailure: (error) => ({ reason: messageOf(error) }),
    },
    listener,
  );
}
