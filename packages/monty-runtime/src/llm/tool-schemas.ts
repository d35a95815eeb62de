import { checkOptions, invalidArgument, isPlainObject, RULES } from '@monty-sdk/base';
import { published } from '../schema/describe.ts';
import { eachSchema, type JsonSchema } from '../schema/json-schema.ts';
import { type Normalized, normalize } from '../schema/normalize.ts';
import { isPlainRoot, objectRoot } from '../schema/object-root.ts';
import type { Tool } from '../tool/catalog.ts';
import type { HostFunctionSchema } from '../tool/host-function.ts';
import { geminiName, providerKey } from '../tool/names.ts';
import { ANTHROPIC_STRICT, DialectWriter, GEMINI, OPENAI_STRICT } from './dialects.ts';

type Parameters = HostFunctionSchema['inputSchema'];

/** A function as each provider's API takes it. */
export interface ToolSchemaFormats {
  'openai-chat': {
    type: 'function';
    function: { name: string; description: string; parameters: Parameters; strict?: boolean };
  };
  'openai-responses': { type: 'function'; name: string; description: string; parameters: Parameters; strict: false };
  anthropic: { name: string; description: string; input_schema: Parameters; strict?: boolean };
  gemini: { name: string; description: string; parametersJsonSchema: Parameters };
}

export type ToolSchema<Format extends keyof ToolSchemaFormats> = Format extends 'openai-responses'
  ? Omit<ToolSchemaFormats[Format], 'strict'> & { strict: boolean }
  : ToolSchemaFormats[Format];

export interface ToolSchemaOptions {
  /** Has OpenAI or Anthropic hold the model to the schema, for each function whose schema allows it. Default: false. */
  strict?: boolean;
}

const FORMATS = ['openai-chat', 'openai-responses', 'anthropic', 'gemini'];
const ANTHROPIC_KEY = /^[\w.-]{1,64}$/;
const GEMINI_KEY = /^[a-z_]\w{0,63}$/i;
/** Anthropic refuses a whole request whose strict tools have more than this between them. */
const ANTHROPIC_BUDGET = { tools: 20, optional: 24, unions: 16 };

/** @param validKey Parameters that do not match it are respelt. */
function inputOf({ definition }: Tool, validKey: RegExp = /^/): Normalized {
  const { input, parameters, byKeyword } = definition;
  const normalized = normalize(structuredClone(input.side('input').json), false);
  const needed = parameters.filter(({ required }) => required).map(({ key }) => key);
  const root = objectRoot(normalized, needed);
  const spell = (key: string): string => (validKey.test(key) ? key : providerKey(byKeyword.get(key)!));
  const properties = Object.entries(root.properties as JsonSchema).map(([key, schema]) => [spell(key), schema]);
  root.properties = Object.fromEntries(properties);
  if (root.required) root.required = (root.required as string[]).map(spell);
  if (definition.rest && properties.length === 0) root.additionalProperties ??= true;
  return { root, definitions: normalized.definitions };
}

/** The whole schema, where a provider takes any. OpenAI wants `items` on every array, and on a tuple too. */
function inFull({ root, definitions }: Normalized): Parameters {
  const schema = { ...root, ...(definitions.size > 0 && { $defs: Object.fromEntries(definitions) }) };
  eachSchema(schema, (part) => {
    if (![part.type].flat().includes('array') || isPlainObject(part.items)) return;
    if (part.items === false) part.maxItems ??= (part.prefixItems as unknown[] | undefined)?.length ?? 0;
    part.items = {};
  });
  return { ...schema, type: 'object' };
}

export function schemaOf(tool: Tool): HostFunctionSchema {
  const { declared, input, output } = tool.definition;
  const given = published(input.side('input').json);
  const inputSchema: Parameters = isPlainRoot(given) ? { ...given, type: 'object' } : inFull(inputOf(tool));
  const schema = { name: tool.name, description: declared.description ?? '', inputSchema };
  const outputSchema = output && published(output.side('output').json);
  // Clients of MCP before 2026 refuse the whole list if a result is declared as anything but an object.
  return outputSchema?.type === 'object' ? { ...schema, outputSchema } : schema;
}

function forOpenAi(tool: Tool, isStrict: boolean): { parameters: Parameters; strict: boolean } {
  const input = inputOf(tool);
  const writer = new DialectWriter(OPENAI_STRICT, input.definitions);
  const parameters = isStrict ? (writer.writeRoot(input.root) as Parameters) : undefined;
  return parameters && writer.isFaithful ? { parameters, strict: true } : { parameters: inFull(input), strict: false };
}

function forAnthropic(tool: Tool, left?: typeof ANTHROPIC_BUDGET): { input_schema: Parameters; strict?: boolean } {
  const input = inputOf(tool, ANTHROPIC_KEY);
  if (!left) return { input_schema: inFull(input) };
  const writer = new DialectWriter(ANTHROPIC_STRICT, input.definitions);
  const schema = writer.writeRoot(input.root) as Parameters;
  const fits = left.tools > 0 && writer.optionalCount <= left.optional && writer.unionCount <= left.unions;
  if (!fits || !writer.isFaithful) return { input_schema: inFull(input), strict: false };
  left.tools--;
  left.optional -= writer.optionalCount;
  left.unions -= writer.unionCount;
  return { input_schema: schema, strict: true };
}

export function toolSchemas(
  tools: readonly Tool[],
  format: keyof ToolSchemaFormats,
  options: ToolSchemaOptions,
): object[] {
  if (!FORMATS.includes(format))
    throw invalidArgument(`toolSchemas takes one of these formats: ${FORMATS.join(', ')}.`);
  checkOptions(options, { strict: RULES.boolean }, 'toolSchemas');
  const { strict = false } = options;
  const budget = strict ? { ...ANTHROPIC_BUDGET } : undefined;
  return tools.map((tool) => {
    const head = { name: tool.providerName, description: tool.definition.declared.description ?? '' };
    if (format === 'anthropic') return { ...head, ...forAnthropic(tool, budget) };
    if (format === 'gemini') {
      const { root, definitions } = inputOf(tool, GEMINI_KEY);
      const parametersJsonSchema = new DialectWriter(GEMINI, definitions).writeRoot(root);
      return { ...head, name: geminiName(tool.providerName), parametersJsonSchema };
    }
    const written = forOpenAi(tool, strict);
    // The Responses API is strict unless it is told otherwise.
    if (format === 'openai-responses') return { type: 'function', ...head, ...written };
    return { type: 'function', function: { ...head, ...(strict ? written : { parameters: written.parameters }) } };
  });
}
