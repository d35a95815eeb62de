// `monty-sdk/adapter`: what our adapters, extensions and CLI use besides the main entry. See `docs/adapters.md`.
export {
  checkOptions,
  checkPythonName,
  invalidArgument,
  isPlainObject,
  Lock,
  logCallbackFailure,
  messageOf,
  type OptionRule,
  PendingCallbacks,
  Resource,
  RULES,
} from '@monty-sdk/base';
export { DEFAULT_LIMITS, PLATFORM_RULE, reprValue, takesCall } from '@monty-sdk/core/internal';
export {
  assertFileSystem,
  codeOf as fsErrorCodeOf,
  type Driver,
  fromDriver,
  renameByCopying,
} from '@monty-sdk/vfs/internal';
export { callsText } from './llm/calls-text.ts';
export { cleanCode } from './llm/clean-code.ts';
export { cutMiddle } from './llm/format-result.ts';
export { imagesForModel } from './llm/model-images.ts';
export { outputsText } from './llm/outputs-text.ts';
export { PYTHON_FACTS } from './llm/python-facts.ts';
export { tableCsv } from './outputs/table-csv.ts';
export { parseExactJson } from './schema/exact-json.ts';
export { foreignFunction, type ForeignFunctionOptions } from './tool/foreign.ts';
