// zod 3, zod/mini and zod before 4.2 cannot describe themselves, and the AI SDK's converter is not ours to import.
// This reads just enough of them for a signature. The schema itself still does all of the validation.

type Json = Record<string, unknown>;

interface ZodLike {
  description?: string;
  _def?: Definition;
  _zod?: { def: Definition };
}

interface Definition {
  typeName?: string;
  type?: string | ZodLike;
  format?: string;
  checks?: { kind?: string; _zod?: { def: { format?: string } } }[];
  shape?: Record<string, ZodLike> | (() => Record<string, ZodLike>);
  options?: ZodLike[];
  values?: unknown[] | Record<string, unknown>;
  entries?: Record<string, unknown>;
  value?: unknown;
  element?: ZodLike;
  valueType?: ZodLike;
  innerType?: ZodLike;
  schema?: ZodLike;
  in?: ZodLike;
  left?: ZodLike;
  right?: ZodLike;
}

function definitionOf(schema: ZodLike | undefined): [kind: string, definition: Definition] {
  const definition = schema?._zod?.def ?? schema?._def ?? {};
  const kind = definition.typeName?.slice('Zod'.length) ?? (typeof definition.type === 'string' ? definition.type : '');
  return [kind.toLowerCase(), definition];
}

function wrapped({ innerType, schema, in: piped, type }: Definition): ZodLike | undefined {
  return innerType ?? schema ?? piped ?? (typeof type === 'object' ? type : undefined);
}

function isOptional(schema: ZodLike | undefined): boolean {
  const [kind, definition] = definitionOf(schema);
  if (['optional', 'default', 'prefault', 'catch', 'any', 'unknown'].includes(kind)) return true;
  return schema !== undefined && kind !== 'array' && kind !== 'nonoptional' && isOptional(wrapped(definition));
}

function isInteger({ format, checks = [] }: Definition): boolean {
  return [format, ...checks.map((check) => check.kind ?? check._zod?.def.format)].some((name) => name?.includes('int'));
}

function objectShape({ shape = {} }: Definition, within: ZodLike[]): Json {
  const fields = Object.entries(typeof shape === 'function' ? shape() : shape);
  return {
    type: 'object',
    properties: Object.fromEntries(fields.map(([key, field]) => [key, zodShape(field, within)])),
    required: fields.filter(([, field]) => !isOptional(field)).map(([key]) => key),
  };
}

function bareShape(schema: ZodLike, within: ZodLike[]): Json {
  const [kind, definition] = definitionOf(schema);
  const shapeOf = (inner: ZodLike | undefined): Json => zodShape(inner, within);
  switch (kind) {
    case 'string':
    case 'boolean':
    case 'null':
      return { type: kind };
    case 'number':
      return { type: isInteger(definition) ? 'integer' : 'number' };
    case 'literal':
    case 'enum':
    case 'nativeenum':
      return { enum: Object.values(definition.entries ?? definition.values ?? [definition.value]) };
    case 'array':
      return { type: 'array', items: shapeOf(definition.element ?? wrapped(definition)) };
    case 'tuple':
      return { type: 'array' };
    case 'record':
      return { type: 'object', additionalProperties: shapeOf(definition.valueType) };
    case 'object':
      return objectShape(definition, within);
    case 'union':
    case 'discriminatedunion':
      return { anyOf: definition.options?.map(shapeOf) };
    case 'intersection':
      return { allOf: [shapeOf(definition.left), shapeOf(definition.right)] };
    case 'nullable':
      return { anyOf: [shapeOf(definition.innerType), { type: 'null' }] };
    default:
      return shapeOf(wrapped(definition));
  }
}

/** What is not known here, or refers to itself, becomes "anything". */
export function zodShape(schema: ZodLike | undefined, within: ZodLike[] = []): Json {
  if (!schema || within.includes(schema)) return {};
  const { description } = schema;
  return { ...bareShape(schema, [...within, schema]), ...(description && { description }) };
}
