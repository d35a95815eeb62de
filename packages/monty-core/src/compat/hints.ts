import { SUPPLIED_MODULES } from '../engine/python-names.js';
import type { MontyException } from '../run/results.ts';
import type { Settings } from '../run/settings.ts';
import { words } from './supported.ts';

export const NO_IMPORT_HINT = "The host's functions are already in scope, and need no import.";
export const UNKNOWN_MODULE_HINT = 'That module is not here, and nothing can be installed.';

/** For modules that models reach for, what to write instead. */
const INSTEAD_OF_MODULES: [modules: string, advice: string][] = [
  ['pandas polars', 'Read tables with `csv.DictReader`, and group rows with `collections.defaultdict` or `Counter`.'],
  ['numpy scipy sklearn sympy statsmodels', 'Compute with lists, comprehensions and `math`.'],
  [
    'requests httpx aiohttp urllib3 urllib.request urllib.error http.client http.server socket ssl smtplib',
    'No module reaches the network. Call a host function, if one fetches.',
  ],
  ['matplotlib seaborn plotly PIL', 'Print a table, or write SVG as text.'],
  [
    'openpyxl xlrd xlsxwriter',
    'An .xlsx file is a ZIP of XML: read it with `zipfile` and `xml.etree.ElementTree`. Write tables as CSV.',
  ],
  ['yaml toml', 'Use `json` or `tomllib`, or parse the lines yourself.'],
  ['dateutil pytz arrow pendulum', 'Use `datetime`, with `strptime` or `fromisoformat`.'],
  ['bs4 lxml', 'Parse markup with `html.parser` or `xml.etree.ElementTree`.'],
  ['tabulate rich prettytable tqdm locale', 'Lay text out with f-strings, such as `f"{amount:>12,.2f}"`.'],
  ['pydantic attr attrs', 'Use `dataclasses`, or plain dicts.'],
  ['concurrent multiprocessing', 'There are no threads. Use a loop, or `asyncio.gather` to overlap host functions.'],
  ['subprocess ctypes', 'No other program can be run. Use `os` and `pathlib` for files.'],
  ['sqlite3 sqlalchemy', 'Keep rows in lists of dicts, and index them with dicts.'],
  ['shelve marshal', 'Store values with `json` or `pickle`.'],
  ['bz2 lzma', 'Only `gzip`, `zlib`, `zipfile` and `tarfile` can compress and unpack.'],
  ['dis', 'Pass what you need as plain values.'],
  ['pytest doctest', 'Test with plain `assert` statements.'],
];

const INSTEAD_OF_NAMES: Readonly<Record<string, string>> = {
  input: 'Nobody can be asked. Put the value in the script.',
  __file__: 'The script is not a file. Use absolute paths.',
};

/** What to write instead, for each of the engine's own error messages. */
const INSTEAD_OF_FORMS: [message: RegExp, advice: string][] = [
  [/does not yet support|takes no keyword arguments/, 'Pass the arguments by position, or leave that option out.'],
  [/^unknown encoding/, 'Use a common encoding, such as UTF-8, UTF-16, Latin-1, Windows-1252 or Shift JIS.'],
  [
    /^((module '[\w.]+'|'module' object) has no attribute|cannot import name)/,
    'Only the common parts of each module are here. Write this one yourself.',
  ],
  [
    /^(type object '(str|bytes|int|float)'|'(str|bytes|int|float|PosixPath|(re|datetime|decimal)\.\w+)' object) has no attribute/,
    'Check the type of the value. If CPython has this attribute, it is missing here, so compute it another way.',
  ],
];

const TURNED_OFF = 'The supplied modules are turned off.';

/** What to write instead of a module that models reach for. */
export function adviceFor(module: string): string | undefined {
  const covers = (name: string): boolean => `${module}.`.startsWith(`${name}.`);
  return INSTEAD_OF_MODULES.find(([modules]) => words(modules).some(covers))?.[1];
}

export function hintForModule(module: string, { compat, externalFunctions = {} }: Settings): string {
  const advice = adviceFor(module);
  if (!compat && SUPPLIED_MODULES.includes(module)) return TURNED_OFF;
  return advice ?? (Object.keys(externalFunctions).length > 0 ? `${NO_IMPORT_HINT} ` : '') + UNKNOWN_MODULE_HINT;
}

export function hintForName(name: string): string | undefined {
  return Object.hasOwn(INSTEAD_OF_NAMES, name) ? INSTEAD_OF_NAMES[name] : undefined;
}

/** What to write instead of Python that does not run here. Nothing, for a script's own mistakes. */
export function hintFor(error: MontyException, settings: Settings): string | undefined {
  const module = error.type === 'ModuleNotFoundError' && /No module named '([\w.]+)/.exec(error.message)?.[1];
  if (module) return hintForModule(module, settings);
  const name = /\bname '(\w+)' is not defined/.exec(error.message)?.[1];
  if (name) return hintForName(name);
  return INSTEAD_OF_FORMS.find(([message]) => message.test(error.message))?.[1];
}
