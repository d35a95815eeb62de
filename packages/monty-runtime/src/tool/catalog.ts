import { invalidArgument } from '@monty-sdk/base';
import { type Definition, definitionOf } from './definition.ts';
import type { HostFunction } from './host-function.ts';
import { functionName, providerName } from './names.ts';

/** The functions of one extension. */
export interface Namespace {
  name: string;
  description: string | undefined;
  tools: Tool[];
}

/** A function, under the names that it has in one catalog. */
export interface Tool {
  /** What the host calls it: as declared, after its namespace. */
  name: string;
  pythonName: string;
  namespace: Namespace | undefined;
  definition: Definition;
}

/** The one table of names, through which prompts, stubs and dispatch all go. It only ever grows. */
export class Catalog {
  readonly tools: Tool[] = [];
  readonly namespaces: Map<string, Namespace> = new Map();
  hasPlainSchemas: boolean = false;
  /** By the host's name, Python's and the providers'. */
  readonly #byAnyName = new Map<string, Tool>();

  /** @throws MontyError `invalid-argument`, having added nothing. */
  add(declared: HostFunction<never, never>, namespace?: Namespace): void {
    const definition = definitionOf(declared);
    const name = namespace ? `${namespace.name}_${declared.name}` : declared.name;
    const tool: Tool = { name, pythonName: functionName(name), namespace, definition };
    const aliases = [tool.pythonName, name, providerName(name)];
    for (const alias of aliases) {
      const other = this.#byAnyName.get(alias);
      if (other?.name === name) throw invalidArgument(`There are two host functions called "${name}". Rename one.`);
      if (other) {
        throw invalidArgument(`The host functions "${other.name}" and "${name}" would both be ${alias}. Rename one.`);
      }
    }
    for (const alias of aliases) this.#byAnyName.set(alias, tool);
    this.tools.push(tool);
    namespace?.tools.push(tool);
    if (definition.input.isPlain || definition.output?.isPlain) this.hasPlainSchemas = true;
  }

  addNamespace(name: string, description: string | undefined, functions: readonly HostFunction<never, never>[]): void {
    const namespace: Namespace = { name, description, tools: [] };
    this.namespaces.set(name, namespace);
    for (const declared of functions) this.add(declared, namespace);
  }

  find(anyName: string): Tool | undefined {
    return this.#byAnyName.get(anyName);
  }

  findInPython(name: string): Tool | undefined {
    const tool = this.#byAnyName.get(name);
    return tool?.pythonName === name ? tool : undefined;
  }
}
