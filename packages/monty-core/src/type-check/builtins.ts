/** The module that declares what the engine has and the checker's own `builtins` lacks. */
export const BUILTINS_MODULE = '_monty_builtins';

const FUNCTIONS = ['eval', 'exec', 'filter', 'format', 'getattr', 'hasattr', 'locals', 'map', 'open', 'setattr'];

/** Parents come before their children. */
const EXCEPTIONS: Record<string, string> = {
  FileNotFoundError: 'OSError',
  FileExistsError: 'OSError',
  IsADirectoryError: 'OSError',
  NotADirectoryError: 'OSError',
  PermissionError: 'OSError',
  FrozenInstanceError: 'AttributeError',
  ImportError: 'Exception',
  ModuleNotFoundError: 'ImportError',
  UnboundLocalError: 'NameError',
  UnicodeDecodeError: 'ValueError',
  UnicodeEncodeError: 'ValueError',
};

export const BUILTINS_STUB: string = [
  'from typing import Any as _Any',
  '__monty_any: _Any',
  ...FUNCTIONS.map((name) => `def ${name}(*args: _Any, **kwargs: _Any) -> _Any: ...`),
  ...Object.entries(EXCEPTIONS).map(([name, parent]) => `class ${name}(${parent}): ...`),
].join('\n');

/** With a `key` of no known type, the checker would take a call such as `groupby` to have no key at all. */
export const OPERATOR_STUB: string = [
  'from typing import Any',
  ...['attrgetter', 'itemgetter', 'methodcaller'].flatMap((name) => [
    `class ${name}:`,
    '    def __init__(self, *args: Any, **kwargs: Any) -> None: ...',
    '    def __call__(self, obj: Any, /) -> Any: ...',
  ]),
  'def __getattr__(name: str) -> Any: ...',
].join('\n');
