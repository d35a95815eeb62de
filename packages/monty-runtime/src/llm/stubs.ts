import { isPythonName, wellFormed } from '@monty-sdk/base';
import { quote, reprValue } from '@monty-sdk/core/internal';
import { admitsNone, type Field, type Literal, optionsOf, type RecordType, type Type } from '../schema/types.ts';
import type { Tool } from '../tool/catalog.ts';
import { isTaken } from '../tool/names.ts';
import { oneLine } from './text.ts';

export const STUB_IMPORTS = 'import datetime\nfrom typing import Any, Literal, NotRequired, TypedDict';

const MAX_DEFAULT_CHARS = 80;
/** A small schema can refer to its own parts so often that writing it out would never end. */
const MAX_ANNOTATION_CHARS = 20_000;
/** As a field of a class, one of these would hide the type of that name from the other fields. */
const HIDES_A_TYPE = /^(__|\p{Lu}|(bool|bytes|datetime|dict|float|int|list|set|str|tuple)$)/u;

/** Writes Python declarations for functions, and for the `TypedDict`s that they need. Equal ones are written once. */
class StubWriter {
  readonly #classes: string[] = [];
  readonly #isFunctionName: (name: string) => boolean;
  readonly #isExact: boolean;
  readonly #written = new Map<Type, string>();
  readonly #open = new Set<Type>();
  /** The names of the recursive records that are still being written. */
  readonly #earlyNames = new Map<Type, string>();
  readonly #nameByBody = new Map<string, string>();
  readonly #lastNumber = new Map<string, number>();

  /** @param isExact Also declares the `None` that may stand for any default. A reader does not need telling. */
  constructor(isFunctionName: (name: string) => boolean, isExact: boolean = false) {
    this.#isExact = isExact;
    this.#isFunctionName = isFunctionName;
  }

  /** The classes, and then the functions. */
  write(tools: readonly Tool[]): string {
    const functions = tools.map((tool) => {
      const { declared, parameters } = tool.definition;
      const args = parameters.filter(noteOn).map((parameter) => `${parameter.name}: ${noteOn(parameter)}`);
      const text = [declared.description?.trim(), args.join('\n')].filter(Boolean).join('\n\n');
      const head = `${declared.awaitable ? 'async ' : ''}def ${this.signature(tool)}:`;
      return text ? `${head}\n${docstring(text)}` : `${head} ...`;
    });
    return [...this.#classes, ...functions].join('\n\n');
  }

  /** `search(query: str, limit: int = 10) -> list[Customer]` */
  signature({ pythonName, definition: { parameters, rest, output, byKeyword } }: Tool): string {
    const written = parameters.map((parameter) => {
      const { name, type, required } = parameter;
      const annotation = this.#annotation(type, `${pythonName}_${name}`, true);
      if (required) return `${name}: ${annotation}`;
      const fallback = defaultText(parameter);
      const needsNone =
        (fallback === 'None' || this.#isExact) && !admitsNone(type) && !/\b(None|Any)$/.test(annotation);
      return `${name}: ${annotation}${needsNone ? ' | None' : ''} = ${fallback}`;
    });
    let restName = 'kwargs';
    while (byKeyword.has(restName)) restName += '_';
    if (rest) written.push(`**${restName}: ${this.#annotation(rest, `${pythonName}_option`, true)}`);
    const result = output ? this.#annotation(output.side('output').type, `${pythonName}_result`, false) : 'Any';
    return `${pythonName}(${written.join(', ')}) -> ${result}`;
  }

  /** @param hint What to name a class after, if its schema has no name. */
  #annotation(type: Type, hint: string, isInput: boolean): string {
    const known = this.#written.get(type);
    if (known) return known;
    if (this.#open.has(type)) {
      if (type.kind !== 'record' || type.fields.size === 0) return 'Any';
      if (!this.#earlyNames.has(type)) this.#earlyNames.set(type, this.#newName(type.name ?? hint));
      return this.#earlyNames.get(type)!;
    }
    this.#open.add(type);
    const full = this.#compose(type, hint, isInput);
    this.#open.delete(type);
    const text = full.length > MAX_ANNOTATION_CHARS ? 'Any' : full;
    this.#written.set(type, text);
    return text;
  }

  #compose(type: Type, hint: string, isInput: boolean): string {
    const inner = (child: Type): string => this.#annotation(child, hint, isInput);
    switch (type.kind) {
      case 'any':
        return 'Any';
      case 'none':
      case 'void':
        return 'None';
      case 'datetime':
        return isInput ? 'datetime.datetime | str' : 'datetime.datetime';
      case 'list':
      case 'set':
        return `${type.kind}[${inner(type.item)}]`;
      case 'tuple':
        return type.rest ? 'list[Any]' : `tuple[${type.items.map(inner).join(', ') || '()'}]`;
      case 'record':
        return type.fields.size > 0
          ? this.#class(type, hint, isInput)
          : `dict[str, ${type.rest ? inner(type.rest) : 'Any'}]`;
      case 'literal':
      case 'union': {
        const options = optionsOf(type);
        const values = options.flatMap((option) => (option.kind === 'literal' ? option.values : []));
        return unionText(values, options.filter(({ kind }) => kind !== 'literal').map(inner));
      }
      default:
        return type.kind;
    }
  }

  #class(type: RecordType, hint: string, isInput: boolean): string {
    const base = type.name ?? hint;
    const fields = Array.from(type.fields, ([key, field]) => {
      const annotation = this.#annotation(field.type, `${base}_${key}`, isInput);
      const mayLack = !field.required || (isInput && field.default !== undefined);
      const about = isInput ? noteOn(field) : oneLine(field.description ?? '');
      const note = about && `  # ${about}`;
      return { key, annotation: mayLack ? `NotRequired[${annotation}]` : annotation, note };
    });
    const isPlain = fields.every(({ key }) => isPythonName(key) && !HIDES_A_TYPE.test(key));
    // A call evaluates its arguments, so there a class that is still to come must be quoted.
    const pending = [...this.#open].flatMap((open) => this.#earlyNames.get(open) ?? []);
    const lines = fields.map(({ key, annotation, note }) => {
      if (isPlain) return `    ${key}: ${annotation}${note}`;
      const isAhead = pending.some((name) => annotation.includes(name));
      return `    ${quote(key)}: ${isAhead ? quote(annotation) : annotation},${note}`;
    });
    const body = lines.join('\n');
    const identity = `${type.name}\n${body}`;
    const twin = this.#earlyNames.has(type) ? undefined : this.#nameByBody.get(identity);
    if (twin) return twin;
    const name = this.#earlyNames.get(type) ?? this.#newName(base);
    this.#nameByBody.set(identity, name);
    const about = type.description?.trim() ? `# ${oneLine(type.description)}\n` : '';
    this.#classes.push(
      about + (isPlain ? `class ${name}(TypedDict):\n${body}` : `${name} = TypedDict('${name}', {\n${body}\n})`),
    );
    return name;
  }

  #newName(hint: string): string {
    const words = hint.match(/[a-z\d]+/gi) ?? [];
    const joined = words.map((word) => word[0]!.toUpperCase() + word.slice(1)).join('');
    const base = /^[A-Z]/.test(joined) ? joined.slice(0, 60) : `Item${joined.slice(0, 60)}`;
    let name = base;
    while (this.#lastNumber.has(name) || isTaken(name) || !isPythonName(name) || this.#isFunctionName(name)) {
      const number = (this.#lastNumber.get(base) ?? 1) + 1;
      this.#lastNumber.set(base, number);
      name = `${base}${number}`;
    }
    this.#lastNumber.set(name, 1);
    return name;
  }
}

function noteOn({ description = '', bounds }: Field): string {
  const about = oneLine(description);
  return about && bounds ? `${about} (${bounds})` : about || (bounds ?? '');
}

/** `Literal` takes no floats. */
function unionText(values: readonly Literal[], others: readonly string[]): string {
  const isFloat = (value: Literal): boolean => typeof value === 'number' && !Number.isSafeInteger(value);
  const literals = new Set(values.filter((value) => value !== null && !isFloat(value)).map(literalText));
  const members = new Set(literals.size > 0 ? [`Literal[${[...literals].join(', ')}]`, ...others] : others);
  if (values.some(isFloat)) members.add('float');
  if (members.delete('None') || values.includes(null)) members.add('None');
  return members.has('Any') || members.size === 0 ? 'Any' : [...members].join(' | ');
}

function literalText(value: Literal): string {
  if (typeof value !== 'string') return reprValue(value === 0 ? 0 : value, Infinity);
  return `"${wellFormed(value).replace(/["\\]/g, '\\$&').replace(UNPRINTABLE, escapeOf)}"`;
}

function defaultText(field: Field): string {
  const value = field.default;
  if (value === undefined) return 'None';
  const text = typeof value === 'string' ? literalText(value) : reprValue(value, MAX_DEFAULT_CHARS + 1);
  return text.length > MAX_DEFAULT_CHARS ? '...' : text;
}

const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}]/gu;

function escapeOf(character: string): string {
  return quote(character).slice(1, -1);
}

function docstring(text: string): string {
  const lines = wellFormed(text)
    .split(/\r\n?|\n/)
    .map((line) => line.replace(UNPRINTABLE, ' ').trimEnd());
  const body = lines.map((line, at) => (at > 0 && line ? `    ${line}` : line)).join('\n');
  return `    """${(lines.length > 1 ? `${body}\n    ` : body).replace(/\\|"(?="|$)/g, '\\$&')}"""`;
}

/** The stubs declare every name that they use, except those in `STUB_IMPORTS`. */
export function writeStubs(tools: readonly Tool[], isExact?: boolean): string {
  const names = new Set(tools.map(({ pythonName }) => pythonName));
  return new StubWriter((name) => names.has(name), isExact).write(tools);
}

export function signatureOf(tool: Tool): string {
  return new StubWriter(() => false).signature(tool);
}
