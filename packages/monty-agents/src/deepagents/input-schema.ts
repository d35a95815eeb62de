import type { PythonTool } from '@monty-sdk/runtime';

type InputSchema = PythonTool['inputSchema'];

/**
 * LangChain checks a call against the schema itself, and shows a model what its `~standard` member gives. It may send any
 * tool in OpenAI's strict mode, which needs every property to be required. A call may still leave `restart` out.
 */
export function forLangChain(schema: InputSchema): InputSchema {
  const properties = schema.properties as Record<string, object>;
  const shown = (): InputSchema => structuredClone({ ...schema, required: Object.keys(properties) });
  const restart = { ...properties.restart, type: ['boolean', 'null'] };
  const checked = { ...schema, properties: { ...properties, restart } };
  const standard = { version: 1, vendor: 'monty-sdk', jsonSchema: { input: shown, output: shown } };
  return Object.defineProperty(checked, '~standard', { value: standard });
}
