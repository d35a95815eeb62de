import { expect, test } from 'vitest';

/** Whatever is listed here stays supported for good. */
const EXPORTS = {
  'monty-sdk': `ExtensionCoordinator FatalHostError FsError Monty MontyError MontyExtension MontyPlatform
    MontyRepl MontyRuntime MontyRuntimeError MontyWasm OsCallHandler PlatformBridge PyComplex
    PyDate PyDateTime PyDecimal PyInstance PyOpaque PyPath PyTime PyTimeDelta PythonError
    ReplPlatform SaveFailedError defaultPlatform defineExtension formatResult handleFs hostFunction
    indexedDbStore jsonSchema memoryFs memoryStore mountFs opfs overlayFs py pythonTool readOnly
    toJson unwrap withCall withQuota`,
  'monty-sdk/node': `MontyNative directoryFs directoryStore redisStore`,
  'monty-sdk/adapter': `DEFAULT_LIMITS Lock PLATFORM_RULE PYTHON_FACTS RULES Resource assertFileSystem checkOptions
    checkPythonName cleanCode cutMiddle fromDriver fsErrorCodeOf invalidArgument isPlainObject
    messageOf renameByCopying reprValue`,
  'monty-sdk/extensions': `eventLoop http`,
  'monty-sdk/ai': `fromAiTools montyTool pausedForApproval resumeTool`,
  'monty-sdk/deepagents': `MONTY_SYSTEM_PROMPT createMontyMiddleware makeExecutePython`,
  'monty-sdk/mcp': `createMcpServer mcpExtension`,
  'monty-sdk/sandbox': `LocalREPL PythonSandboxClient pythonExecTool sandboxedPython`,
};

test.each(Object.entries(EXPORTS))('%s exports exactly what it has promised', async (entry, names) => {
  expect(Object.keys((await import(entry)) as object).sort()).toEqual(names.split(/\s+/));
});
