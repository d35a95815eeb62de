import type { MontyException } from '@monty-sdk/core';
import { NO_IMPORT_HINT, UNKNOWN_MODULE_HINT } from '@monty-sdk/core/internal';
import type { Catalog } from '../tool/catalog.ts';
import { type Places, placesText } from './system-prompt.ts';

const NOT_AWAITABLE = /object can't be awaited$|an awaitable is required$/;
const READ_ONLY = '[Errno 30]';
const MAX_SUGGESTIONS = 5;

/** Advice for the mistakes that models make: writing in the wrong place, importing functions, guessing their names, and awaiting late. */
export function hintFor(error: MontyException, source: string, catalog: Catalog, places: Places): string | undefined {
  if (error.message.startsWith(READ_ONLY) && places.areas.length > 0) return placesText(places);
  const modules = missing(error, source, 'ModuleNotFoundError', 'unresolved-import');
  if (modules.length > 0) {
    if (modules.some((module) => /^IPython\b/.test(module)))
      return '`display()` is already in scope, and needs no import.';
    // A model that knows of no such package may have made one up for the host's functions.
    return catalog.tools.length > 0 && error.hint === UNKNOWN_MODULE_HINT
      ? `${NO_IMPORT_HINT} ${error.hint}`
      : error.hint;
  }
  if (NOT_AWAITABLE.test(error.message) && catalog.tools.some(({ definition }) => !definition.declared.awaitable)) {
    return error.hint ?? 'A function that is not `async def` runs when it is called, and gives its result at once.';
  }
  const [name] = missing(error, source, 'NameError', 'unresolved-reference');
  if (!name) return error.hint;
  const meant = catalog.tools.filter((tool) => tool.namespace?.name === name || tool.definition.declared.name === name);
  const names = meant.slice(0, MAX_SUGGESTIONS).map(({ pythonName }) => `${pythonName}()`);
  return names.length > 0 ? `Did you mean ${names.join(' or ')}?` : error.hint;
}

/** What Python's exception of this type names, or else the code that the type check's findings of this rule point at. */
function missing(error: MontyException, source: string, type: string, rule: string): string[] {
  if (error.type === type) return [/\bnamed? '([^']+)'/.exec(error.message)?.[1] ?? ''];
  const found = error.diagnostics?.filter((diagnostic) => diagnostic.rule === rule) ?? [];
  const lines = found.length > 0 ? source.split('\n') : [];
  return found.map(({ line, column, endColumn }) =>
    Array.from(lines[line - 1] ?? '')
      .slice(column - 1, endColumn - 1)
      .join(''),
  );
}
