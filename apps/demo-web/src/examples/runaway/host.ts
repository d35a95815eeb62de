import { type FileSystem, MontyRuntime } from 'monty-sdk';

// Python runs in a worker that can be killed. A run that is stopped,
// passes a limit or crashes leaves the session as it was before.
export function createRuntime(fs: FileSystem): MontyRuntime {
  return new MontyRuntime({
    preamble: 'balance = 1000\nledger = ["opening deposit"]',
    limits: { cpuMs: 5_000, memoryBytes: 64 * 1024 * 1024 },
    os: { fs },
    typeCheck: true,
  });
}
