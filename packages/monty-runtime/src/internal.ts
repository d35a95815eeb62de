// For the other packages of this workspace. Users cannot import it, so none of it is promised.
export { dispatcherOf } from './bridge/platform-bridge.ts';
export { cleanCode } from './llm/clean-code.ts';
export { cutMiddle } from './llm/format-result.ts';
export { PYTHON_FACTS } from './llm/python-facts.ts';
