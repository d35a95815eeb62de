import { expect, test } from 'vitest';
import { appWithPackage } from './support/app.ts';
import { exec } from './support/exec.ts';
import { recipeApp, scriptedApi } from './support/recipes.ts';

const code = 'six() * 7';
const description: unknown = expect.stringContaining('def six()');

test('the recipe for OpenAI Agents runs a script, in strict mode', async () => {
  const call = {
    type: 'function_call',
    call_id: 'c',
    name: 'python',
    arguments: JSON.stringify({ code, restart: null }),
  };
  const answer = { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'It is 42.' }] };
  const replies = [call, answer].map((item) => ({ id: 'r', output: [{ id: 'i', status: 'completed', ...item }] }));
  const { url, requests } = await scriptedApi(...replies);
  const app = await appWithPackage(recipeApp('askOpenAi'), ['@openai/agents', 'zod']);
  const env = { OPENAI_BASE_URL: url, OPENAI_API_KEY: 'none', OPENAI_AGENTS_DISABLE_TRACING: '1' };
  expect(await exec(process.execPath, ['main.js'], app, env)).toBe('"It is 42."\n');
  expect(requests).toMatchObject([
    { tools: [{ description, strict: true, parameters: { required: ['code', 'restart'] } }] },
    { input: [{}, {}, { call_id: 'c', output: 'Result:\n42' }] },
  ]);
});

test('the recipe for the Anthropic SDK runs a script', async () => {
  const { url, requests } = await scriptedApi(
    {
      role: 'assistant',
      usage: {},
      stop_reason: 'tool_use',
      content: [{ type: 'tool_use', id: 'c', name: 'python', input: { code } }],
    },
    { role: 'assistant', usage: {}, stop_reason: 'end_turn', content: [{ type: 'text', text: 'It is 42.' }] },
  );
  const app = await appWithPackage(recipeApp('askClaude'), ['@anthropic-ai/sdk']);
  const env = { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: 'none', ANTHROPIC_AUTH_TOKEN: undefined };
  expect(await exec(process.execPath, ['main.js'], app, env)).toContain('It is 42.');
  expect(requests).toMatchObject([
    { tools: [{ description, input_schema: { required: ['code'] } }] },
    { messages: [{ content: [{ tool_use_id: 'c', content: 'Result:\n42' }] }] },
  ]);
});
