import { messageOf } from '../errors.ts';
import type { BindingsListener, MontyCoreBindings } from '../pool/bindings.ts';
import { type InProcessEngine, inProcessBindings } from '../pool/in-process.ts';
import { addonPath } from './files.ts';

interface Addon {
  Engine: new () => Pick<InProcessEngine, 'exchange' | 'close'>;
}

let addon: Addon | undefined;

/** Not by `require`, which bundlers would try to follow. */
function load(): Addon {
  const module = { exports: {} };
  process.dlopen(module, addonPath());
  return module.exports as Addon;
}

export function connectAddon(listener: BindingsListener): MontyCoreBindings {
  const engine = new (addon ??= load()).Engine();
  return inProcessBindings(
    {
      exchange: (request, emit) => engine.exchange(request, emit),
      close: () => engine.close(),
      describeFailure: (error) => ({ reason: messageOf(error) }),
    },
    listener,
  );
}
