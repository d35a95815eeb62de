import type { MontyException } from '@monty-sdk/core';
import { NO_IMPORT_HINT, UNKNOWN_MODULE_HINT } from '@monty-sdk/core/internal';
import type { Catalog } from '../tool/catalog.ts';
import { type Places, placesText } from './system-prompt.ts';

const NOT_AWAITABLE = /object can't be awaited$|an awaitable is required$/;
const READ_ONLY = '[Errno 30]';
const MAX_SUGGESTIONS = 5;

/** Advice for the mistakes that models make: writing in the wrong place, importing functions, guessing their names, and awaiting late. */
export function hintFor(error: MontyException, catalog: Catalog, places: Places): string | undefined {
  if (error.message.startsWith(READ_ONLY) && places.areas.length > 0) return placesText(places);
  const rules = error.diagnostics?.map(({ rule }) => rule) ?? [];
  if (error.type === 'ModuleNotFoundError' || rules.includes('unresolved-import')) {
    if (/['`]IPython\b/.test(error.message)) return '`display()` is already in scope, and needs no import.';
    // A model that knows of no such package may have made one up for the host's functions.
    return catalog.tools.length > 0 && error.hint === UNKNOWN_MODULE_HINT
      ? `${NO_IMPORT_HINT} ${error.hint}`
      : error.hint;
  }
  if (NOT_AWAITABLE.test(error.message) && catalog.tools.some(({ definition }) => !definition.declared.awaitable)) {
    return error.hint ?? 'A function that is not `async def` runs when it is called, and gives its result at once.';
  }
  const isUnknownName = error.type === 'NameError' || rules.includes('unresolved-reference');
  const name = isUnknownName ? /\bname ['`]([^'`]+)['`]/i.exec(error.message)?.[1] : undefined;
  if (!name) return error.hint;
  const meant = catalog.tools.filter((tool) => tool.namespace?.name === name || tool.definition.declared.name === name);
  const names = meant.slice(0, MAX_SUGGESTIONS).map(({ pythonName }) => `${pythonName}()`);
  return names.length > 0 ? `Did you mean ${names.join(' or ')}?` : error.hint;
}
