import { memoryFs } from '@monty-sdk/vfs';
import { directoryFs } from '@monty-sdk/vfs/node';
import { describe } from 'vitest';
import { conformance } from './conformance.ts';
import { combinesLikeRealDirectory, matchesRealDirectory } from './random-operations.ts';
import { playOnRealDirectory } from './real-directory.ts';
import { temporaryDirectory } from './temporary-directory.ts';
import { MEMORY_STACKS, stacksOn } from './stacks.ts';

const onDisk = () => directoryFs(temporaryDirectory());
const STACKS = [...MEMORY_STACKS, ...stacksOn('directoryFs', onDisk)];

describe.each(STACKS)('%s', (_, make) => {
  conformance(make);
});

// We promise Linux's error codes, and other kernels give others.
describe.runIf(process.platform === 'linux')('random operations', () => {
  describe.each(STACKS)('%s', (_, make) => {
    matchesRealDirectory(make, playOnRealDirectory, 100);
  });
  describe('with memoryFs', () => {
    combinesLikeRealDirectory(() => memoryFs(), playOnRealDirectory, 200);
  });
  describe('with directoryFs', () => {
    combinesLikeRealDirectory(onDisk, playOnRealDirectory, 50);
  });
});
