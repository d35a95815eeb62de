import { shorten } from '@monty-sdk/base';
import { PyOpaque } from '@monty-sdk/core';
import { quote, reprValue } from '@monty-sdk/core/internal';
import { DISPLAY_FUNCTION } from '../outputs/preamble.ts';
import { optionsOf, type Type } from '../schema/types.ts';
import type { Catalog, Tool } from '../tool/catalog.ts';
import { writeStubs } from './stubs.ts';
import { ABOUT_DISPLAY, listWithin, overview, summary } from './system-prompt.ts';

const MAX_LIST_CHARS = 8000;
const MAX_SHAPE_CHARS = 3000;
const MAX_QUERY_CHARS = 200;
/** The best few matches come with their signatures, which saves the model a turn. */
const FULL_MATCHES = 3;
const LISTED_MATCHES = 15;

/** What Python's `help(subject)` prints. */
export function helpText(catalog: Catalog, subject: unknown): string {
  const query = shorten(queryOf(subject), MAX_QUERY_CHARS).trim();
  if (query === DISPLAY_FUNCTION || (query === 'display' && !catalog.find(query))) return ABOUT_DISPLAY;
  if (catalog.tools.length === 0) return 'The host gives no functions.';
  if (!query) return overview(catalog, MAX_LIST_CHARS);
  const tool = catalog.find(query) ?? catalog.find(query.replace('.', '_').replace(/\(\)$/, ''));
  const namespace = catalog.namespaces.get(query);
  if (!tool && !namespace) return matchesText(catalog, query);
  const listing = namespace && `${query}${summary(namespace.description)}\n${list(namespace.tools)}`;
  return [tool && described([tool]), listing].filter(Boolean).join('\n\n');
}

/** The stubs, and what each function has given where its stub does not say. */
function described(tools: readonly Tool[]): string {
  const shapes = tools.flatMap(({ pythonName, definition, seen: { text } }) => {
    const type = definition.output?.side('output').type;
    return text && (!type || isVague(type, 2))
      ? [`# ${pythonName}() has given: ${shorten(text, MAX_SHAPE_CHARS)}`]
      : [];
  });
  return [functionsFirst(writeStubs(tools), tools.length), ...shapes].join('\n');
}

/** Puts the functions first, because a long text is cut in the middle before the model sees it. */
function functionsFirst(stubs: string, functionCount: number): string {
  const start = stubs.search(/^(async )?def /m);
  if (stubs.length <= MAX_LIST_CHARS || start <= 0) return stubs;
  const classes = functionCount > 1 ? '# help("name") also shows the types of one function.' : stubs.slice(0, start);
  return `${stubs.slice(start)}\n\n${classes.trimEnd()}`;
}

/** Servers often declare a result as any dict, or as a wrapper round one. */
function isVague(type: Type, depth: number): boolean {
  return optionsOf(type).some((option) => {
    if (option.kind === 'any' || (option.kind === 'record' && option.fields.size === 0)) return true;
    const parts = option.kind === 'record' ? Array.from(option.fields.values(), (field) => field.type) : [];
    return depth > 0 && (option.kind === 'list' ? [option.item] : parts).some((part) => isVague(part, depth - 1));
  });
}

function queryOf(subject: unknown): string {
  if (subject === undefined || subject === null) return '';
  if (typeof subject === 'string') return subject;
  // `help(search)`, without the quotes.
  const name = subject instanceof PyOpaque ? /^<function '?([^' >]+)/.exec(subject.repr)?.[1] : undefined;
  return name ?? reprValue(subject, MAX_QUERY_CHARS);
}

function list(tools: readonly Tool[]): string {
  const lines = tools.map(({ pythonName, definition }) => `- ${pythonName}${summary(definition.declared.description)}`);
  return listWithin(lines, MAX_LIST_CHARS);
}

function matchesText(catalog: Catalog, query: string): string {
  const matches = search(catalog.tools, query);
  if (matches.length === 0) return `No function matches ${quote(query)}. help() lists what there is.`;
  const others = matches.slice(FULL_MATCHES, FULL_MATCHES + LISTED_MATCHES);
  const best = described(matches.slice(0, FULL_MATCHES));
  return others.length > 0 ? `${best}\n\nOther matches, of ${matches.length} in all:\n${list(others)}` : best;
}

/** Lower case, split at underscores and capitals, and without the commonest English endings. */
function stems(text: string): string[] {
  const words = text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').toLowerCase();
  return (words.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => word.replace(/(?<=.{3})(ing|ies|e[ds]|[esy])$/, ''));
}

const weights = new WeakMap<Tool, Map<string, number>>();

/** A word in the name counts for more than one in the description, and that for more than one elsewhere. */
function weightsOf(tool: Tool): Map<string, number> {
  let found = weights.get(tool);
  if (found) return found;
  const { declared, parameters } = tool.definition;
  const elsewhere = [
    tool.namespace?.description,
    ...parameters.flatMap(({ name, description }) => [name, description]),
  ];
  const texts = [elsewhere.join(' '), declared.description ?? '', tool.name];
  found = new Map(texts.flatMap((text, at) => stems(text).map((stem) => [stem, 2 ** at] as const)));
  weights.set(tool, found);
  return found;
}

/** Best first. A rare word counts for more than a common one. */
function search(tools: readonly Tool[], query: string): Tool[] {
  const scores = new Map<Tool, number>();
  for (const stem of new Set(stems(query))) {
    const hits = tools.filter((tool) => weightsOf(tool).has(stem));
    const rarity = Math.log(1 + tools.length / hits.length);
    for (const tool of hits) scores.set(tool, (scores.get(tool) ?? 0) + rarity * (2 + weightsOf(tool).get(stem)!));
  }
  return [...scores].sort(([, a], [, b]) => b - a).map(([tool]) => tool);
}
