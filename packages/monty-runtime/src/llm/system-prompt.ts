import { shorten } from '@monty-sdk/base';
import type { Limits } from '@monty-sdk/core';
import type { Area } from '@monty-sdk/vfs/internal';
import type { Catalog, Tool } from '../tool/catalog.ts';
import { pythonFacts } from './python-facts.ts';
import { writeStubs } from './stubs.ts';
import { count, oneLine, sizeText } from './text.ts';

export interface SystemPromptOptions {
  /** Lists namespaces only, and leaves the model to find the functions with `help()`. Default: the constructor's. */
  discovery?: boolean;
  /** Says that no variables are kept, for a runtime that you dispose after one call. Default: false. */
  stateless?: boolean;
}

export interface Places {
  /** None if there are no files. */
  areas: readonly Area[];
  scratchPath: string | undefined;
  cwd: string;
}

/** What a prompt says about where the code runs. */
export interface Surroundings extends Places {
  keepsState: boolean;
  compat: boolean;
  hasDisplay: boolean;
  /** Given only if scripts can run on CPython. */
  packages: readonly string[] | undefined;
  limits: Limits;
  /** The host's own declarations. */
  stubs: string | undefined;
}

export const ABOUT_DISPLAY =
  '`display(x)` shows the user a table (a list of dicts), an image (bytes, or SVG text) or a file (a `pathlib.Path`).';

const MAX_OVERVIEW_CHARS = 1400;
const MAX_ABOUT_CHARS = 100;
const MAX_NAMES_CHARS = 300;
/** Some clients cut a tool's description at 2,048 characters. */
const SURELY_READ_CHARS = 2000;

/**
 * What a model cannot work without comes first, and the long lists last. It holds no time, id or count of runs, so a
 * provider's prompt cache stays warm.
 */
export function systemPrompt(catalog: Catalog, surroundings: Surroundings, discovery: boolean): string {
  const { keepsState, hasDisplay, limits, packages, stubs } = surroundings;
  const { tools } = catalog;
  const essentials = [
    'Write Python to run in a sandbox. You get back what it prints and the value of its last expression, so do the whole task in one script where you can, and return only what you need.',
    keepsState
      ? '- Variables, functions and imports stay from one run to the next.'
      : '- Each run starts afresh: no variable stays from the last.',
    '- `await` works at the top level. Nothing can be installed, and no module reaches the network.',
    packages !== undefined && packagesLine(packages),
    hasDisplay && `- ${ABOUT_DISPLAY}`,
    filesLine(surroundings),
    limitsLine(limits, tools.length > 0),
    ...(tools.length > 0 ? functionsLines(tools) : []),
  ];
  const facts = packages ? [] : ['', pythonFacts(surroundings.compat)];
  const own = stubs?.trim() ? ['', 'Also in scope:', fenced(stubs.trim())] : [];
  if (tools.length === 0) return joined([...essentials, ...own, ...facts]);
  if (discovery) return joined([...essentials, DISCOVERY, overview(catalog, MAX_OVERVIEW_CHARS), ...own, ...facts]);
  const rest = [...facts, '', ...declarations(catalog), ...own];
  const whole = joined([...essentials, ...rest]);
  if (whole.length <= SURELY_READ_CHARS) return whole;
  const names = `They are declared below: ${namesOf(tools)}. \`help("name")\` prints one, and \`help("some words")\` searches.`;
  return joined([...essentials, names, ...rest]);
}

function joined(lines: readonly (string | false)[]): string {
  return lines.filter((line) => line !== false).join('\n');
}

function packagesLine(packages: readonly string[]): string {
  const listed = `, and these packages: ${packages.join(', ')}. Figures and a last DataFrame are shown to the user. numpy's default integer has 32 bits and overflows silently, so ask for \`int64\``;
  return `- There is the standard library${packages.length > 0 ? listed : ''}. Import with plain \`import\` statements. There are no threads.`;
}

function filesLine(surroundings: Surroundings): string {
  if (surroundings.areas.length === 0) return '- There are no files.';
  return `- Use \`open()\` and \`pathlib\` for files. \`os.listdir("/")\` shows what there is. ${placesText(surroundings)}`;
}

/** Where a script may read and write. */
export function placesText({ areas, scratchPath, cwd }: Places): string {
  const quoted = (path: string): string => JSON.stringify(path);
  const pathsWhere = (isReadOnly: boolean): string[] =>
    areas.filter((area) => area.isReadOnly === isReadOnly).map(({ path }) => path);
  const [readOnly, writable] = [pathsWhere(true), pathsWhere(false)];
  const results = scratchPath ?? (writable.length === 1 && writable[0] !== '/' ? writable[0] : undefined);
  const others = writable.filter((path) => path !== results);
  const sentences = [
    cwd !== '/' && `Relative paths start in ${quoted(cwd)}.`,
    readOnly.length > 0 && `Read-only: ${inlineList(readOnly.map(quoted))}.`,
    others.length > 0 && `Writable: ${inlineList(others.map(quoted))}.`,
    results && `For results, write files in ${quoted(results)}.`,
    writable.length === 0 && 'Nothing can be written.',
  ];
  return sentences.filter(Boolean).join(' ');
}

function limitsLine({ cpuMs, wallMs, memoryBytes, hostCalls }: Limits, hasTools: boolean): string | false {
  const parts = [
    cpuMs < wallMs && `${count(cpuMs / 1000, 'second')} of computing`,
    wallMs < Infinity && `${count(wallMs / 1000, 'second')} in all`,
    memoryBytes < Infinity && `${sizeText(memoryBytes)} of memory`,
    hasTools && hostCalls < Infinity && `${count(hostCalls, 'call')} to the host`,
  ].filter(Boolean);
  return parts.length > 0 && `- Limits of a run: ${parts.join(', ')}.`;
}

function functionsLines(tools: readonly Tool[]): (string | false)[] {
  const gated = tools.filter(({ definition }) => definition.declared.needsApproval);
  return [
    '',
    'The host gives you functions. They are already in scope: do not import or define them. A `TypedDict` is a plain dict. A failed call raises an exception.',
    tools.some(({ definition }) => definition.declared.awaitable) &&
      'Await those that are `async def`. To overlap them, `import asyncio` and `await asyncio.gather(…)`.',
    gated.length > 0 &&
      `These may pause the script until a person approves: ${namesOf(gated)}. Call them as usual. A denial raises \`PermissionError\`.`,
  ];
}

function namesOf(tools: readonly Tool[]): string {
  return inlineList(tools.map(({ pythonName }) => pythonName));
}

function inlineList(items: readonly string[]): string {
  let length = 0;
  const firstOut = items.findIndex((item, at) => (length += item.length + 2) > MAX_NAMES_CHARS && at > 0);
  return firstOut < 0 ? items.join(', ') : `${items.slice(0, firstOut).join(', ')} and ${items.length - firstOut} more`;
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
