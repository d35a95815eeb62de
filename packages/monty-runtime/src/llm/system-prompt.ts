import { shorten } from '@monty-sdk/base';
import type { Catalog } from '../tool/catalog.ts';
import { pythonFacts } from './python-facts.ts';
import { writeStubs } from './stubs.ts';
import { count, oneLine } from './text.ts';

export interface SystemPromptOptions {
  /** Lists namespaces only, and leaves the model to find the functions with `help()`. Default: the constructor's. */
  discovery?: boolean;
  /** Says that no variables are kept, for a runtime that you dispose after one call. Default: false. */
  stateless?: boolean;
}

/** What a prompt says about where the code runs. */
export interface Surroundings {
  keepsState: boolean;
  compat: boolean;
  hasFiles: boolean;
  scratchPath: string | undefined;
  /** The host's own declarations. */
  stubs: string | undefined;
}

const MAX_OVERVIEW_CHARS = 1400;
const MAX_ABOUT_CHARS = 100;

/** It holds no time, id or count of runs, so a provider's prompt cache stays warm. */
export function systemPrompt(catalog: Catalog, surroundings: Surroundings, discovery: boolean): string {
  const { keepsState, hasFiles, scratchPath, stubs } = surroundings;
  const { tools } = catalog;
  const lines = [
    'Write Python to run in a sandbox. You get back what it prints and the value of its last expression, so do the whole task in one script where you can, and return only what you need.',
    keepsState
      ? '- Variables, functions and imports stay from one run to the next.'
      : '- Each run starts afresh: no variable stays from the last.',
    pythonFacts(surroundings.compat),
    '- `await` works at the top level.',
    hasFiles
      ? '- Use `open()` and `pathlib` for files. `os.listdir("/")` shows what there is.'
      : '- There are no files.',
    scratchPath && `- You can write files in ${JSON.stringify(scratchPath)}.`,
    '- Nothing can be installed, and no module reaches the network.',
  ];
  if (tools.length > 0) {
    lines.push(
      '',
      'The host gives you functions. They are already in scope: do not import or define them. A `TypedDict` is a plain dict. A failed call raises an exception.',
      tools.some(({ definition }) => definition.declared.awaitable)
        ? 'Await those that are `async def`. To overlap them, `import asyncio` and `await asyncio.gather(…)`.'
        : undefined,
      ...(discovery ? [DISCOVERY, overview(catalog, MAX_OVERVIEW_CHARS)] : declarations(catalog)),
    );
  }
  if (stubs?.trim()) lines.push('', 'Also in scope:', fenced(stubs.trim()));
  return lines.filter((line) => line !== undefined).join('\n');
}

const DISCOVERY =
  'Look a function up before you call it. `help()` prints the namespaces, `help("name")` a namespace or the signature of a function, and `help("some words")` searches.';

function declarations(catalog: Catalog): string[] {
  const described = [...catalog.namespaces.values()].filter(({ description }) => description?.trim());
  const abouts = described.map(({ name, description }) => `- ${name}_*: ${oneLine(description!)}`);
  return [...abouts, fenced(writeStubs(catalog.tools))];
}

/** The fence is longer than any in the text, so that no description can close it. */
function fenced(python: string): string {
  const longest = (python.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}python\n${python}\n${fence}`;
}

/** The namespaces, and then the functions that have none, for as far as they fit. */
export function overview(catalog: Catalog, maxChars: number): string {
  const namespaces = [...catalog.namespaces.values()].filter(({ tools }) => tools.length > 0);
  const heads = namespaces.map(({ name, tools }) => `- ${name} (${count(tools.length, 'function')})`);
  const full = heads.map((head, at) => head + summary(namespaces[at]!.description));
  const loose = catalog.tools.filter(({ namespace }) => !namespace).map(({ pythonName }) => `- ${pythonName}()`);
  return listWithin([...(full.join('\n').length < maxChars ? full : heads), ...loose], maxChars);
}

export function summary(description: string | undefined): string {
  return description?.trim() ? `: ${shorten(oneLine(description), MAX_ABOUT_CHARS)}` : '';
}

export function listWithin(lines: readonly string[], maxChars: number): string {
  let length = 0;
  const firstOut = lines.findIndex((line) => (length += line.length + 1) > maxChars);
  if (firstOut < 0) return lines.join('\n');
  return [...lines.slice(0, firstOut), `- and ${lines.length - firstOut} more: search with help("some words")`].join(
    '\n',
  );
}
