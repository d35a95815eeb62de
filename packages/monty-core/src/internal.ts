// For the other packages of this workspace. Users cannot import it, so none of it is promised.
export { logCallbackFailure, PendingCallbacks } from './callbacks.ts';
export { NO_IMPORT_HINT } from './compat/hints.ts';
export { importableModules, REFUSED, REWRITTEN } from './compat/supported.ts';
export { Resource } from './disposable.ts';
export { invalidArgument, messageOf } from './errors.ts';
export { openSession, PLATFORM_RULE } from './platform/platform.ts';
export { Cancelled, Interrupt } from './pool/interrupt.ts';
export { endsRun, isThenable } from './run/call-table.ts';
export { type Callee, type CallHost, Deferred, type HostCall, type RunControl } from './run/calls.ts';
export { externalCallee } from './run/external-functions.ts';
export { DEFAULT_LIMITS, LimitExceeded } from './run/limits.ts';
export {
  checkOptions,
  checkPythonName,
  isPythonName,
  oneOf,
  type OptionRule,
  RULES,
  wholeNumberFrom,
} from './run/options.ts';
export { after, BARE_OS, isSleep } from './run/os.ts';
export type { RunReport } from './run/results.ts';
export { prepareScript, type Script } from './run/script.ts';
export { DEFAULT_SETTINGS, mergeSettings, type Preamble, RUN_RULES, type Settings } from './run/settings.ts';
export { diagnose, execute } from './session/execute.ts';
export { imageFromSection, imageToSection, type SessionImage } from './session/image.ts';
export { assignment, listVariables, readVariable } from './session/inspect.ts';
export type { Session } from './session/session.ts';
export { type Pause, pauseOf, type SessionState } from './session/state.ts';
export { openSnapshot, sealSnapshot, type Sections, snapshotBytes, snapshotInvalid } from './snapshot/envelope.ts';
export { is, type Shape } from './snapshot/shape.ts';
export { type Signing, SNAPSHOT_KEY_RULE } from './snapshot/signing.ts';
export { mentionedNames } from './type-check/prelude.ts';
export { PyTimeZone, ValueTooLarge } from './values/arena.ts';
export { decodeValue } from './values/decode.ts';
export { encodeValue } from './values/encode.ts';
export { quote, reprValue, shorten, wellFormed } from './values/repr.ts';
export { isPlainObject, PyFloat, setOwn } from './values/types.ts';
