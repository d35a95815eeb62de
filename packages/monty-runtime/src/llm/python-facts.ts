// All that models are told about the Python that runs. The tests hold each claim against the engine.

export const MODULES: readonly string[] =
  `asyncio base64 binascii bisect collections copy csv dataclasses datetime decimal functools hashlib itertools json math
  os pathlib random re sys time tomllib typing unicodedata`.split(/\s+/);

export const PYTHON_FACTS: string = [
  `- It is a subset of Python 3. Only these modules can be imported: ${MODULES.join(', ')}.`,
  '- Not supported: class inheritance (so no exception classes of your own), `yield`, `del`, `@property`, `@staticmethod` and `@classmethod`.',
].join('\n');
