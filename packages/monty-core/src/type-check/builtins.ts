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
