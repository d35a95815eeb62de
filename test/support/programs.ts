/** Uses the engine, the checker and the runtime, and gives `REPORT`. */
export const TRY_THE_SDK = `
import { defaultPlatform, hostFunction, memoryFs, Monty, MontyRuntime, MontyWasm, unwrap } from 'monty-sdk';

export async function tryTheSdk(beforeChecking = () => {}) {
  const input = { type: 'object', properties: { n: { type: 'integer' } }, required: ['n'] };
  const double = hostFunction({ name: 'double', description: 'Twice n.', input, handler: ({ n }) => n * 2 });
  const runtime = new MontyRuntime({ functions: [double], os: { fs: memoryFs({ '/n.txt': '21' }) } });
  const value = unwrap(await runtime.execute('double(int(open("/n.txt").read()))').result);
  const inline = unwrap(await new MontyWasm({ isolation: 'none' }).run('2 + 2'));
  await beforeChecking();
  const rules = (await Monty.typeCheck('nope')).map(({ rule }) => rule);
  return JSON.stringify({ platform: defaultPlatform().name, value, inline, rules });
}
`;

export const NODE_APP = {
  'try.js': TRY_THE_SDK,
  'main.js': "import { tryTheSdk } from './try.js';\ntryTheSdk().then(console.log);",
};

export const VITE_APP = {
  'try.js': TRY_THE_SDK,
  'index.html': '<!doctype html><link rel="icon" href="data:,"><script type="module" src="/main.js"></script>',
  'main.js': `
    import { eventLoop, http, openApiExtension } from 'monty-sdk/extensions';
    import { createMcpServer, mcpExtension } from 'monty-sdk/mcp';
    import { tryTheSdk } from './try.js';
    window.extensions = [eventLoop(), http({ allow: [location.origin] }), openApiExtension, createMcpServer, mcpExtension];
    window.tryTheSdk = tryTheSdk;`,
};

export function report(platform: 'native' | 'wasm') {
  return { platform, value: 42, inline: 4, rules: ['unresolved-reference'] };
}
