import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { transformSync } from 'esbuild';
import { onTestFinished } from 'vitest';
import { ROOT } from '../../scripts/paths.ts';

/** The manual's recipe for this function, and a program that asks it one question. */
export function recipeApp(name: string, model: string = "'scripted'") {
  const blocks = readFileSync(join(ROOT, 'docs/providers.md'), 'utf8').split(/^```.*$/m);
  const recipe = blocks.find((block) => block.includes(`function ${name}(`))!;
  return {
    'recipe.ts': recipe,
    'recipe.js': transformSync(recipe, { loader: 'ts' }).code,
    'main.js': `
      import { hostFunction, MontyRuntime } from 'monty-sdk';
      import { ${name} } from './recipe.js';
      const runtime = new MontyRuntime({ functions: [hostFunction({ name: 'six', handler: () => 6 })] });
      console.log(JSON.stringify(await ${name}(runtime, 'What is six times seven?', ${model})));`,
  };
}

/** A model's API on loopback that gives these replies in turn, and keeps the requests. */
export async function scriptedApi(...replies: object[]) {
  const requests: unknown[] = [];
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      response.setHeader('content-type', 'application/json').end(JSON.stringify(replies[requests.push(body) - 1]));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}
