export { LocalREPL, type LocalReplOptions, type ReplState } from './sandbox/local-repl.ts';
export { pythonExecTool, type PythonExecTool } from './sandbox/python-exec-tool.ts';
export { PythonSandboxClient, type PythonSandboxClientOptions } from './sandbox/python-sandbox-client.ts';
export type { Capability, SandboxedPythonInput } from './sandbox/request.ts';
export type { Cell, CellOptions, Sandbox, SandboxCallable } from './sandbox/sandbox.ts';
export {
  sandboxedPython,
  type SandboxedPythonCallOptions,
  type SandboxedPythonOptions,
  type SandboxedPythonOutput,
  type SandboxedPythonTool,
} from './sandbox/sandboxed-python.ts';
