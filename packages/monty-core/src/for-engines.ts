// What a second engine builds on: the interface, the byte formats and the watchdog. Users cannot import it.
export { importableModules } from './compat/supported.ts';
export type { Abilities, Engine, EngineName, Interpreter, Saved, TurnRequest } from './engine.ts';
export type { Interrupt } from './interrupt.ts';
export { DEFAULT_LIMITS, LimitExceeded, quietBudget } from './limits.ts';
export { EnginePlatform } from './platform/engine-platform.ts';
export type { BindingsListener, Connect, MontyCoreBindings } from './pool/bindings.ts';
export { EngineWorker } from './pool/engine-worker.ts';
export { feedOf, prepareScript, type Script } from './run/script.ts';
export type { Settings } from './run/settings.ts';
export { askInterpreter } from './session/ask.ts';
export { snapshotInvalid } from './snapshot/envelope.ts';
export { Overran, StateLost, WorkerLost } from './stops.ts';
export { decodeValue } from './values/decode.ts';
export { encodeValue } from './values/encode.ts';
export { decodeEvent, type Raised, type Reply } from './wire/events.ts';
export { MalformedError, Reader } from './wire/reader.ts';
export { encodeRequest, type Feed } from './wire/requests.ts';
export { Writer } from './wire/writer.ts';
