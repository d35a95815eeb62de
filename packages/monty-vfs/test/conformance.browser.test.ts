import { handleFs, opfs } from '@monty-sdk/vfs';
import { describe } from 'vitest';
import { commands, server } from 'vitest/browser';
import { conformance } from './conformance.ts';
import { combinesLikeRealDirectory, matchesRealDirectory } from './random-operations.ts';
import type { Outcome, Scenario } from './scenario.ts';
import { MEMORY_STACKS, stacksOn } from './stacks.ts';

declare module 'vitest/browser' {
  interface BrowserCommands {
    playOnRealDirectory: (scenario: Scenario) => Promise<Outcome>;
  }
}

const inOpfs = () => opfs(crypto.randomUUID());
const overHandle = async () =>
  handleFs(await (await navigator.storage.getDirectory()).getDirectoryHandle(crypto.randomUUID(), { create: true }));
const STACKS = [...stacksOn('opfs', inOpfs), ...stacksOn('handleFs', overHandle).slice(0, 1)];

describe.each([...MEMORY_STACKS, ...STACKS])('%s', (_, make) => {
  conformance(make);
});

// We promise Linux's error codes, and other kernels give others.
describe.runIf(server.platform === 'linux')('random operations', () => {
  describe.each(STACKS)('%s', (_, make) => {
    matchesRealDirectory(make, commands.playOnRealDirectory, 15);
  });
  describe('with opfs', () => {
    combinesLikeRealDirectory(inOpfs, commands.playOnRealDirectory, 15);
  });
});
