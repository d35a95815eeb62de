import { invalidArgument } from '@monty-sdk/base';
import { type Definition, definitionOf } from './definition.ts';
import type { HostFunction } from './host-function.ts';
import { distinctNames, functionName, geminiName, providerName } from './names.ts';
import { SeenShape } from './seen-shape.ts';

/** The functions of one extension. */
export interface Namespace {
  name: string;
  description: string | undefined;
  tools: Tool[];
}

/** A function, with the names that it has in one catalog. */
export interface Tool {
  /** What the host calls it: as declared, after its namespace. */
  name: string;
  pythonName: string;
  /** What a provider's model calls it. */
  providerName: string;
  namespace: Namespace | undefined;
  definition: Definition;
  /** The shape of the results that it has returned in this runtime. */
  seen: SeenShape;
}

/** The functions of an extension, or with no namespace the runtime's own. */
export interface Group {
  namespace?: string;
  description?: string | undefined;
  functions: readonly HostFunction<never, never>[];
}

type Entry = Pick<Tool, 'name' | 'namespace' | 'definition'>;

/** The one table of names, through which prompts, stubs and dispatch all go. It only ever grows. */
export class Catalog {
  readonly tools: Tool[] = [];
  readonly namespaces: Map<string, Namespace> = new Map();
  hasPlainSchemas: boolean = false;
  /** By the host's name, Python's and the providers'. */
  readonly #byAnyName = new Map<string, Tool>();
  readonly #byPythonName = new Map<string, Tool>();
  /** The tools of the catalogs that this one replaces, by the host's name. */
  readonly #earlier: Map<string, Tool>;

  /**
   * @param replaced The catalog that this one replaces. Its Python names keep their meaning, since the session's code
   * may use them.
   * @throws MontyError `invalid-argument`
   */
  constructor(groups: readonly Group[], replaced?: Catalog) {
    this.#earlier = new Map(replaced ? replaced.#earlier : []);
    for (const tool of replaced?.tools ?? []) this.#earlier.set(tool.name, tool);
    const entries = groups.flatMap(({ namespace: name, description, functions }) => {
      const namespace = name === undefined ? undefined : { name, description, tools: [] };
      if (namespace) this.namespaces.set(namespace.name, namespace);
      return functions.map((declared) => entryOf(declared, namespace));
    });
    this.#addAll(replaced ? withoutLateTwins(entries) : entries);
  }

  /** @throws MontyError `invalid-argument`, having added nothing. */
  add(declared: HostFunction<never, never>): void {
    this.#addAll([entryOf(declared, undefined)]);
  }

  find(anyName: string): Tool | undefined {
    return this.#byAnyName.get(anyName);
  }

  findInPython(name: string): Tool | undefined {
    return this.#byPythonName.get(name);
  }

  /**
   * If two of the user's own functions clash, that is an error, since the user can rename one. Someone else's tool is
   * renamed for them.
   */
  #addAll(entries: readonly Entry[]): void {
    const isNew = ({ name, definition }: Entry): boolean => definition.isForeign && !this.#earlier.has(name);
    const settled = ({ name }: Entry): string => this.#earlier.get(name)?.pythonName ?? functionName(name);
    const taken = [
      ...this.#byAnyName.keys(),
      ...Array.from(this.#earlier.values(), ({ pythonName }) => pythonName),
      ...entries.filter((entry) => !isNew(entry)).map(settled),
    ];
    const foreign = entries.filter(isNew).map(({ name }) => name);
    const chosen = distinctNames(foreign, functionName, taken);
    const hostNames = new Set(entries.map(({ name }) => name));
    for (const entry of entries) {
      const { name, definition } = entry;
      const pythonName = isNew(entry) ? chosen.get(name)! : settled(entry);
      const isUsual = !definition.isForeign || pythonName === functionName(name);
      const seen = this.#earlier.get(name)?.seen ?? new SeenShape();
      const tool = { ...entry, pythonName, providerName: providerName(isUsual ? name : pythonName), seen };
      const isInUse = (alias: string): boolean =>
        alias !== name && (hostNames.has(alias) || this.#byAnyName.has(alias));
      while (definition.isForeign && isInUse(tool.providerName))
        tool.providerName = providerName(`${tool.providerName}_`);
      this.#insert(tool);
    }
  }

  #insert(tool: Tool): void {
    const { name, pythonName, definition } = tool;
    const aliases = [pythonName, name, tool.providerName];
    for (const alias of aliases) {
      const other = this.#byAnyName.get(alias);
      if (other?.name === name) throw invalidArgument(`There are two host functions called "${name}". Rename one.`);
      // After a server's list has changed, a new tool's own name may be the Python name of an older tool.
      if (other && !(other.definition.isForeign && definition.isForeign)) {
        throw invalidArgument(`The host functions "${other.name}" and "${name}" would both be ${alias}. Rename one.`);
      }
    }
    for (const alias of [...aliases, geminiName(tool.providerName)]) {
      if (alias === name || !this.#byAnyName.has(alias)) this.#byAnyName.set(alias, tool);
    }
    this.#byPythonName.set(pythonName, tool);
    this.tools.push(tool);
    tool.namespace?.tools.push(tool);
    this.hasPlainSchemas ||= definition.isForeign || definition.input.isPlain || definition.output?.isPlain === true;
  }
}

function entryOf(declared: HostFunction<never, never>, namespace: Namespace | undefined): Entry {
  const definition = definitionOf(declared);
  return { name: namespace ? `${namespace.name}_${declared.name}` : declared.name, namespace, definition };
}

/** A server that adds a tool under a name that is in use must not stop the runtime, so that tool is left out. */
function withoutLateTwins(entries: readonly Entry[]): Entry[] {
  const own = entries.filter(({ definition }) => !definition.isForeign);
  const names = new Set(own.flatMap(({ name }) => [name, functionName(name), providerName(name)]));
  return entries.filter(({ name, definition }) => !definition.isForeign || (!names.has(name) && names.add(name)));
}
