import { importableModules } from '@monty-sdk/core/for-engines';
import { topOf } from '../imports.ts';
import type { Packages } from '../packages/packages.ts';

/**
 * The standard modules that work in Pyodide. Those that need a network, a terminal or another process are left out,
 * since moving would not help.
 */
const STANDARD_MODULES = new Set(
  `abc annotationlib argparse array ast asyncio atexit base64 binascii bisect builtins bz2 calendar cmath cmd code codecs
  collections colorsys compression concurrent configparser contextlib contextvars copy copyreg csv ctypes dataclasses
  datetime decimal difflib dis doctest email encodings enum errno filecmp fileinput fnmatch fractions functools gc getopt
  gettext glob graphlib gzip hashlib heapq hmac html importlib inspect io ipaddress itertools json keyword linecache locale
  logging lzma mailbox marshal math mimetypes ntpath numbers operator optparse os pathlib pickle pickletools pkgutil
  platform plistlib posixpath pprint queue quopri random re reprlib sched secrets shlex shutil sqlite3 stat statistics
  string stringprep struct symtable sys sysconfig tarfile tempfile textwrap threading time timeit token tokenize tomllib
  traceback types typing unicodedata unittest uuid warnings wave weakref xml zipfile zlib zoneinfo`.split(/\s+/),
);

/** Those of the modules that Monty does not have. */
export function lackedByMonty(modules: readonly string[], compat: boolean): string[] {
  if (modules.length === 0) return [];
  const own = importableModules(compat).map((name) => `${name}.`);
  const isOwn = (dotted: string): boolean => own.some((name) => dotted.startsWith(name) || name.startsWith(dotted));
  return modules.filter((module) => !isOwn(`${module}.`) && topOf(module) !== '__future__');
}

export async function cpythonHasAny(modules: readonly string[], packages: Packages): Promise<boolean> {
  const tops = modules.map(topOf);
  if (tops.some((top) => STANDARD_MODULES.has(top))) return true;
  const { filesByModule } = await packages.offer();
  return tops.some((top) => filesByModule.has(top));
}
