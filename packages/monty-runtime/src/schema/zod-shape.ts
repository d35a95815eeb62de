// zod 3, zod/mini and zod before 4.2 cannot describe themselves, and zod is not ours to import. This reads enough of them
// for a signature and a tool schema. The schema itself still does all of the validation.
import type { JsonSchema } from './json-schema.ts';

interface ZodLike {
  description?: string;
  _def?: Definition;
  _zod?: { def: Definition; optin?: string; optout?: string };
}

interface Check {
  kind?: string;
  value?: unknown;
  inclusive?: boolean;
  offset?: boolean;
  regex?: RegExp;
  /** zod 4 keeps a check's details here. */
  _zod?: { def: Check & { check?: string; format?: string; minimum?: number; maximum?: number; pattern?: RegExp } };
}

interface Definition extends Partial<Record<Inner, ZodLike>> {
  typeName?: string;
  type?: string | ZodLike;
  checks?: Check[];
  format?: string;
  offset?: boolean;
  coerce?: boolean;
  shape?: Record<string, ZodLike> | (() => Record<string, ZodLike>);
  unknownKeys?: string;
  options?: ZodLike[];
  items?: ZodLike[];
  values?: unknown[] | Record<string, unknown>;
  entries?: Record<string, unknown>;
  value?: unknown;
  defaultValue?: unknown;
  effect?: { type: string };
  getter?: () => ZodLike;
  minLength?: { value: number } | null;
  maxLength?: { value: number } | null;
}

type Inner = 'element' | 'valueType' | 'innerType' | 'schema' | 'in' | 'out' | 'left' | 'right' | 'catchall' | 'rest';
type SideName = 'input' | 'output';
/** Gives the schema of a type that only JavaScript has, such as `date`. */
type Native = (kind: string) => JsonSchema | undefined;

const FORMATS: Record<string, string> = {
  datetime: 'date-time',
  date: 'date',
  email: 'email',
  url: 'uri',
  uuid: 'uuid',
};
/** A `lazy` may make a new schema each time that it is asked, and so never come back to one that was seen. */
const MAX_LAZY_DEPTH = 3;

function definitionOf(schema: ZodLike | undefined): [kind: string, definition: Definition] {
  const definition = schema?._zod?.def ?? schema?._def ?? {};
  const kind = definition.typeName?.slice('Zod'.length) ?? (typeof definition.type === 'string' ? definition.type : '');
  return [kind.toLowerCase(), definition];
}

function wrapped(definition: Definition, side: SideName): ZodLike | undefined {
  const { innerType, schema, type, effect } = definition;
  if (effect?.type === 'transform' && side === 'output') return undefined;
  const piped = side === 'input' ? definition.in : definition.out;
  return innerType ?? schema ?? piped ?? (typeof type === 'object' ? type : undefined);
}

function isOptional(schema: ZodLike | undefined, side: SideName): boolean {
  if (schema?._zod) return (side === 'input' ? schema._zod.optin : schema._zod.optout) !== undefined;
  const [kind, definition] = definitionOf(schema);
  if (kind === 'default' || kind === 'catch') return side === 'input';
  if (['optional', 'undefined', 'void', 'any', 'unknown'].includes(kind)) return true;
  if (definition.options) return definition.options.some((option) => isOptional(option, side));
  return schema !== undefined && kind !== 'array' && isOptional(wrapped(definition, side), side);
}

const CHECK_KINDS: Record<string, string> = {
  greater_than: 'min',
  min_length: 'min',
  less_than: 'max',
  max_length: 'max',
};

/** In the form that zod 3 has them. */
function checksOf({ checks = [], format, offset }: Definition): Check[] {
  return [{ kind: format, offset }, ...checks].map((given: Check) => {
    if (!given._zod) return given;
    const { check = '', minimum, maximum, value = minimum ?? maximum, pattern, ...def } = given._zod.def;
    return {
      ...def,
      kind: CHECK_KINDS[check] ?? def.format,
      value,
      regex: def.format === 'regex' ? pattern : undefined,
    };
  });
}

/** The bounds and the format of a string or a number. */
function constraints(definition: Definition, isText: boolean): JsonSchema {
  const checks = checksOf(definition);
  const kinds = checks.flatMap(({ kind }) => kind ?? []);
  const bounds: JsonSchema = {};
  for (const { kind, value, inclusive = true } of checks) {
    if (kind === 'min') bounds[inclusive ? 'minimum' : 'exclusiveMinimum'] = value;
    if (kind === 'max') bounds[inclusive ? 'maximum' : 'exclusiveMaximum'] = value;
  }
  if (!isText) return { type: kinds.some((kind) => kind.includes('int')) ? 'integer' : 'number', ...bounds };
  const pattern = checks.find(({ regex }) => regex && !regex.flags)?.regex?.source;
  const named = kinds.map((kind) => FORMATS[kind]).find(Boolean);
  // As zod 4 does, a pattern says that the only zone is `Z`.
  const zone = named === 'date-time' && !checks.some(({ offset }) => offset) ? 'Z$' : undefined;
  const lengths = { minLength: bounds.minimum, maxLength: bounds.maximum };
  return { type: 'string', ...lengths, format: named, pattern: pattern ?? zone };
}

/** A TypeScript enum of numbers also maps each number back to its name, which is no value of it. */
function enumValues({ entries, values, value }: Definition): unknown[] {
  const members = entries ?? values ?? [value];
  if (Array.isArray(members)) return members;
  return Object.values(members).filter((member) => typeof members[member as string] !== 'number');
}

class ZodReader {
  readonly #side: SideName;
  readonly #native: Native;
  readonly #open = new Set<ZodLike>();
  #lazyDepth = 0;

  constructor(side: SideName, native: Native) {
    this.#side = side;
    this.#native = native;
  }

  readonly read = (schema: ZodLike | undefined): JsonSchema => {
    if (!schema || this.#open.has(schema)) return {};
    this.#open.add(schema);
    const { coerce } = definitionOf(schema)[1];
    const coerced = coerce && this.#side === 'input' ? this.#native('coerced') : undefined;
    const parts = { ...coerced, ...this.#bare(schema), ...(schema.description && { description: schema.description }) };
    this.#open.delete(schema);
    return Object.fromEntries(Object.entries(parts).filter(([, value]) => value !== undefined));
  };

  #bare(schema: ZodLike): JsonSchema {
    const [kind, definition] = definitionOf(schema);
    const inner = wrapped(definition, this.#side);
    switch (kind) {
      case 'boolean':
      case 'null':
        return { type: kind };
      case 'string':
      case 'number':
        return constraints(definition, kind === 'string');
      case 'literal':
      case 'enum':
      case 'nativeenum': {
        const values = enumValues(definition);
        return values.some((value) => value === undefined || typeof value === 'bigint') ? {} : { enum: values };
      }
      case 'array': {
        const { element = inner, minLength, maxLength } = definition;
        return { type: 'array', items: this.read(element), minItems: minLength?.value, maxItems: maxLength?.value };
      }
      case 'set':
        return { ...this.#native(kind), items: this.read(definition.valueType) };
      case 'tuple': {
        const { items = [], rest } = definition;
        const minItems = items.findLastIndex((item) => !isOptional(item, this.#side)) + 1;
        return { type: 'array', prefixItems: items.map(this.read), items: rest ? this.read(rest) : false, minItems };
      }
      case 'record':
        return { type: 'object', additionalProperties: this.read(definition.valueType) };
      case 'object':
        return this.#object(definition);
      case 'union':
      case 'discriminatedunion':
        return { anyOf: definition.options?.map(this.read) };
      case 'intersection':
        return { allOf: [this.read(definition.left), this.read(definition.right)] };
      case 'nullable':
        return { anyOf: [this.read(inner), { type: 'null' }] };
      case 'default':
      case 'prefault': {
        const { defaultValue } = definition;
        const value: unknown = typeof defaultValue === 'function' ? defaultValue() : defaultValue;
        return { ...this.read(inner), default: typeof value === 'bigint' ? undefined : value };
      }
      case 'lazy': {
        const shape = ++this.#lazyDepth > MAX_LAZY_DEPTH ? {} : this.read(definition.getter?.());
        this.#lazyDepth--;
        return shape;
      }
      default:
        return this.#native(kind) ?? this.read(inner);
    }
  }

  #object({ shape = {}, catchall, unknownKeys }: Definition): JsonSchema {
    const fields = Object.entries(typeof shape === 'function' ? shape() : shape);
    const hasCatchall = catchall !== undefined && definitionOf(catchall)[0] !== 'never';
    return {
      type: 'object',
      properties: Object.fromEntries(fields.map(([key, field]) => [key, this.read(field)])),
      required: fields.filter(([, field]) => !isOptional(field, this.#side)).map(([key]) => key),
      additionalProperties: hasCatchall ? this.read(catchall) : unknownKeys === 'passthrough' ? {} : undefined,
    };
  }
}

/** What is not known here, or refers to itself, becomes "anything". */
export function zodShape(schema: object, side: SideName, native: Native): JsonSchema {
  return new ZodReader(side, native).read(schema);
}
