import { isPlainObject } from '../set-up.ts';
import { listOf, lookUp, type Node, nodeOf, resolved } from './document.ts';

export type Direction = 'request' | 'response';

const KEPT = `type enum const format nullable title pattern minimum maximum exclusiveMinimum exclusiveMaximum multipleOf
  minLength maxLength minItems maxItems minProperties maxProperties`.split(/\s+/);
const LISTS = ['allOf', 'anyOf', 'oneOf', 'prefixItems'];
/** In a large API every schema leads to every other. What lies past this many parts of one is typed as `Any`. */
const MAX_PARTS: Record<Direction, number> = { request: 3000, response: 400 };
const A_FILE = 'A file: bytes, a str, (filename, bytes) or (filename, bytes, media type).';

interface Pending {
  source: Node;
  copy: Node;
  parent: Pending | undefined;
}

export function isBinary({ format, contentMediaType, contentEncoding, type }: Node): boolean {
  return format === 'binary' || (contentMediaType !== undefined && !contentEncoding && type !== 'object');
}

/** A schema that stands alone, with a copy of the parts of the document that it needs. The nearest parts come first. */
export function standalone(document: Node, root: Node, direction: Direction, hasFiles: boolean = false): Node {
  const pending: Pending[] = [];
  const definitions = new Map<string, Node>();
  const names = new Map<unknown, string>();
  const hiddenIf = direction === 'request' ? 'readOnly' : 'writeOnly';

  function later(source: unknown, parent?: Pending): Node | boolean {
    if (!isPlainObject(source)) return source !== false;
    const copy = {};
    // A document can contain itself, if its references have been replaced by their targets.
    for (let above = parent; above; above = above.parent) if (above.source === source) return copy;
    pending.push({ source, copy, parent });
    return copy;
  }

  function reference(ref: string): string | undefined {
    const target = lookUp(document, ref);
    if (!isPlainObject(target)) return undefined;
    if (!names.has(target)) {
      let name = ref.slice(ref.lastIndexOf('/') + 1).replace(/[^\w.-]/g, '_');
      while (definitions.has(name)) name += '_';
      names.set(target, name);
      definitions.set(name, later(target) as Node);
    }
    return `#/$defs/${names.get(target)}`;
  }

  function fill(entry: Pending): void {
    const { source, copy } = entry;
    const description = direction === 'request' ? source.description : undefined;
    if (hasFiles && isBinary(source)) return void (copy.description = [description, A_FILE].filter(Boolean).join(' '));
    for (const key of KEPT) if (source[key] !== undefined) copy[key] = source[key];
    if (direction === 'request') Object.assign(copy, { description, default: source.default });
    if (typeof source.$ref === 'string') copy.$ref = reference(source.$ref);
    for (const key of LISTS) if (key in source) copy[key] = listOf(source[key]).map((part) => later(part, entry));
    for (const key of ['items', 'additionalProperties']) if (key in source) copy[key] = later(source[key], entry);
    if (source.patternProperties) copy.additionalProperties = true;
    const properties = nodeOf(source.properties);
    if (source.properties) {
      copy.properties = Object.fromEntries(Object.entries(properties).map(([key, part]) => [key, later(part, entry)]));
    }
    const required = listOf(source.required).filter((key) => !resolved(document, properties[String(key)])[hiddenIf]);
    if (required.length > 0) copy.required = required;
  }

  const schema = later(root) as Node;
  for (let at = 0; at < Math.min(pending.length, MAX_PARTS[direction]); at++) fill(pending[at]!);
  return definitions.size > 0 ? { ...schema, $defs: Object.fromEntries(definitions) } : schema;
}
