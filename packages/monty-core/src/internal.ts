// For the runtime. Users cannot import it, so it may change.
export { type Callee, type CallHost, Deferred, type HostCall, type RunControl } from './calls/calls.ts';
export { externalCallee, takesCall } from './calls/external-functions.ts';
export { BARE_OS, InPieces } from './calls/os.ts';
export { NO_IMPORT_HINT, UNKNOWN_MODULE_HINT } from './compat/hints.ts';
export { importableModules, namedModules } from './compat/supported.ts';
export { Interrupt } from './interrupt.ts';
export { DEFAULT_LIMITS, LimitExceeded } from './limits.ts';
export { engineOf } from './platform/engine-platform.ts';
export { openSession, PLATFORM_RULE } from './platform/platform.ts';
export { prepareScript, type Script } from './run/script.ts';
export { DEFAULT_SETTINGS, mergeSettings, type Preamble, RUN_RULES, type Settings } from './run/settings.ts';
export { execute } from './session/execute.ts';
export { imageFromSection, imageToSection } from './session/image.ts';
export { assignment, listVariables, readVariable } from './session/inspect.ts';
export type { Session } from './session/session.ts';
export { type Pause, pauseOf, type SessionState } from './session/state.ts';
export {
  fingerprintOf,
  measureSnapshot,
  openSnapshot,
  sealSnapshot,
  type Sections,
  snapshotBytes,
  snapshotInvalid,
} from './snapshot/envelope.ts';
export { secretsOf, type Signing, SNAPSHOT_KEY_RULE } from './snapshot/signing.ts';
export { inSlices, type Steps, takeBreak } from './slices.ts';
export { mentionedNames } from './type-check/prelude.ts';
export { PyTimeZone, ValueTooLarge } from './values/arena.ts';
export { captureIfLarge } from './values/capture.ts';
export { decodeValue } from './values/decode.ts';
export { encodeValue } from './values/encode.ts';
export { keysOf } from './values/first-keys.ts';
export { quote, reprValue } from './values/repr.ts';
export { PyFloat } from './values/types.ts';
