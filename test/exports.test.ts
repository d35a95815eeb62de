import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../scripts/paths.ts';
import { appWithPackage, workspacePackages } from './support/app.ts';
import { exec, tool } from './support/exec.ts';

/** Whatever is listed here stays supported for good. */
const EXPORTS = {
  'monty-sdk': `ExtensionCoordinator FatalHostError FsError Monty MontyError MontyExtension MontyPlatform
    MontyRepl MontyRuntime MontyRuntimeError MontyWasm OsCallHandler PlatformBridge PyComplex
    PyDate PyDateTime PyDecimal PyInstance PyOpaque PyPath PyTime PyTimeDelta PythonError
    ReplPlatform SaveFailedError defaultPlatform defineExtension formatResult handleFs hostFunction
    indexedDbStore jsonSchema memoryFs memoryStore mountFs opfs overlayFs py pythonTool readOnly
    subAgent toJson unwrap withCall withQuota`,
  'monty-sdk/node': `MontyNative directoryFs directoryStore postgresStore redisStore`,
  'monty-sdk/adapter': `DEFAULT_LIMITS Lock PLATFORM_RULE PYTHON_FACTS PendingCallbacks RULES Resource assertFileSystem callsText checkOptions
    checkPythonName cleanCode cutMiddle foreignFunction fromDriver fsErrorCodeOf imagesForModel invalidArgument isPlainObject
    logCallbackFailure messageOf outputsText parseExactJson renameByCopying reprValue tableCsv takesCall`,
  'monty-sdk/extensions': `eventLoop http openApiExtension`,
  'monty-sdk/cpython': `cpython`,
  'monty-sdk/ai': `fromAiTools montyTool pausedForApproval resumeTool`,
  'monty-sdk/deepagents': `MONTY_SYSTEM_PROMPT createMontyMiddleware makeExecutePython`,
  'monty-sdk/mcp': `createMcpServer mcpExtension`,
  'monty-sdk/otel': `instrument`,
  'monty-sdk/sandbox': `LocalREPL PythonSandboxClient pythonExecTool sandboxedPython`,
};

test.each(Object.entries(EXPORTS))('%s exports exactly what it has promised', async (entry, names) => {
  expect(Object.keys((await import(entry)) as object).sort()).toEqual(names.split(/\s+/));
});

test('the public types are as promised', async () => {
  const compilerOptions = { strict: true, noEmit: true, skipLibCheck: true, module: 'nodenext', types: ['node'] };
  const files = {
    'main.ts': readFileSync(join(ROOT, 'test/fixtures/public-types.ts'), 'utf8'),
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  };
  expect(await exec(tool('tsc'), [], await appWithPackage(files, ['@types/node']))).toBe('');
});

test('MontyErrorCode lists every code that is thrown, and no other', async () => {
  const source = (await workspacePackages())
    .flatMap((folder) => readdirSync(join(folder, 'src'), { recursive: true, withFileTypes: true }))
    .flatMap((entry) => (entry.isFile() ? [readFileSync(join(entry.parentPath, entry.name), 'utf8')] : []))
    .join('\n');
  const codesIn = (text: string, pattern: RegExp) => new Set(Array.from(text.matchAll(pattern), ([, code]) => code));
  const listed = codesIn(/type MontyErrorCode =[^;]*/.exec(source)![0], /'([\w-]+)'/g);
  expect(codesIn(source, /(?:new MontyError|extends MontyError \{[^]*?super)\(\s*'([\w-]+)'/g)).toEqual(listed);
});
