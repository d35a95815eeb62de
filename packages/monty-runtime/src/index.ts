export type { OsOptions } from './os-call/options.ts';
export { OsCallHandler } from './os-call/os-call-handler.ts';
export { indexedDbStore } from './stores/indexed-db-store.ts';
export { memoryStore } from './stores/memory-store.ts';
export type { SessionStore } from './stores/store.ts';
export type { BridgeEvent } from './bridge/events.ts';
export type {
  ExecuteOptions,
  ExecutionHandle,
  InterceptedCall,
  Interceptor,
  InvokeOptions,
  PlatformBridgeOptions,
} from './bridge/options.ts';
export { PlatformBridge } from './bridge/platform-bridge.ts';
export { ExtensionCoordinator } from './extension/coordinator.ts';
export { type AttachContext, defineExtension, MontyExtension } from './extension/extension.ts';
export { type FormatOptions, formatResult } from './llm/format-result.ts';
export type { ChangedFile, Output } from './outputs/output.ts';
export type {
  ApprovalDecision,
  ApprovalRequest,
  CallOutcome,
  CallSummary,
  EarlierRun,
  Interruption,
  RunResult,
} from './run-result.ts';
export type { MontyRuntimeOptions, ResumeOptions, SessionOptions } from './runtime/options.ts';
export { type PythonTool, pythonTool, type PythonToolInput, type PythonToolOptions } from './runtime/python-tool.ts';
export { MontyRuntime } from './runtime/runtime.ts';
export { SaveFailedError } from './runtime/stored-session.ts';
export { subAgent, type SubAgentOptions } from './runtime/sub-agent.ts';
export { type JsonSchema, jsonSchema, type TypedJsonSchema } from './schema/json-schema.ts';
export { hostFunction } from './tool/definition.ts';
export type { HostContext, HostFunction, HostFunctionOptions, HostFunctionSchema } from './tool/host-function.ts';
