import { invalidArgument } from '@monty-sdk/base';
import { published } from '../schema/describe.ts';
import type { Tool } from '../tool/catalog.ts';
import type { HostFunctionSchema } from '../tool/host-function.ts';
import { providerName } from '../tool/names.ts';

type Parameters = HostFunctionSchema['inputSchema'];

/** A function as each provider's API takes it. */
export interface ToolSchemaFormats {
  'openai-chat': { type: 'function'; function: { name: string; description: string; parameters: Parameters } };
  'openai-responses': { type: 'function'; name: string; description: string; parameters: Parameters; strict: false };
  anthropic: { name: string; description: string; input_schema: Parameters };
}

type Writer<T> = (name: string, description: string, parameters: Parameters) => T;

const WRITERS: { [Format in keyof ToolSchemaFormats]: Writer<ToolSchemaFormats[Format]> } = {
  'openai-chat': (name, description, parameters) => ({ type: 'function', function: { name, description, parameters } }),
  // This API is strict unless told otherwise, and then has no optional parameters.
  'openai-responses': (name, description, parameters) => {
    return { type: 'function', name, description, parameters, strict: false };
  },
  anthropic: (name, description, parameters) => ({ name, description, input_schema: parameters }),
};

function inputSchemaOf({ definition }: Tool): Parameters {
  return { ...published(definition.input.side('input').json), type: 'object' };
}

export function schemaOf(tool: Tool): HostFunctionSchema {
  const { declared, output } = tool.definition;
  const schema = { name: tool.name, description: declared.description ?? '', inputSchema: inputSchemaOf(tool) };
  return output ? { ...schema, outputSchema: published(output.side('output').json) } : schema;
}

export function toolSchemas<Format extends keyof ToolSchemaFormats>(
  tools: readonly Tool[],
  format: Format,
): ToolSchemaFormats[Format][] {
  if (!Object.hasOwn(WRITERS, format)) {
    throw invalidArgument(`toolSchemas takes one of these formats: ${Object.keys(WRITERS).join(', ')}.`);
  }
  return tools.map((tool) => {
    const { $schema: _, ...parameters } = inputSchemaOf(tool);
    return WRITERS[format](providerName(tool.name), tool.definition.declared.description ?? '', parameters);
  });
}
