import { type FileSystem, memoryFs, mountFs, overlayFs } from '@monty-sdk/vfs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { contentsOf, fill } from './helpers.ts';
import { type Contents, type Outcome, play, type Scenario, type Step } from './scenario.ts';
import type { Make } from './stacks.ts';

type Reference = (scenario: Scenario) => Promise<Outcome>;

const SEED = 20_240_229;
const OPERATIONS: Step['operation'][] = [
  'stat',
  'readFile',
  'readdir',
  'writeFile',
  'appendFile',
  'mkdir',
  'mkdirRecursive',
  'unlink',
  'rmdir',
  'rename',
  'rename',
];
const INITIAL: Contents = { '/a': null, '/a/a': null, '/a/a/b': 'deep', '/a/b': 'é', '/b': null, '/c': 'top' };

/** Few names and short paths, so that steps keep meeting what earlier ones left. */
const anyPath = fc
  .tuple(fc.constantFrom(1, 1, 2, 2, 3), fc.array(fc.constantFrom('a', 'b', 'c'), { minLength: 3, maxLength: 3 }))
  .map(([depth, names]) => `/${names.slice(0, depth).join('/')}`);

function assertForAllSteps(path: fc.Arbitrary<string>, numRuns: number, check: (steps: Step[]) => Promise<void>) {
  const step = fc.record({
    operation: fc.constantFrom(...OPERATIONS),
    path,
    to: path,
    text: fc.constantFrom('', 'x', 'é😀'),
  });
  return fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 50, size: 'max' }), check), { seed: SEED, numRuns });
}

/** Holds a file system to a real directory, over random operations. */
export function matchesRealDirectory(make: Make, reference: Reference, numRuns: number) {
  test('gives the results and error codes of a real directory', () =>
    assertForAllSteps(anyPath, numRuns, async (steps) => {
      expect(await play(await make(INITIAL), steps)).toEqual(await reference({ initial: INITIAL, steps }));
    }));
}

/** The same for the operations that involve two file systems. */
export function combinesLikeRealDirectory(storage: () => FileSystem, reference: Reference, numRuns: number) {
  test('renames between mounts give the results of a real directory', () => {
    const initial = { '/x': null, '/y': null };
    for (const [path, text] of Object.entries(INITIAL)) Object.assign(initial, { [`/x${path}`]: text });
    const path = fc.tuple(fc.constantFrom('/x', '/y'), anyPath).map((parts) => parts.join(''));
    return assertForAllSteps(path, numRuns, async (steps) => {
      const fs = mountFs({ '/x': await fill(storage(), INITIAL), '/y': memoryFs() });
      expect(await play(fs, steps)).toEqual(await reference({ initial, steps }));
    });
  });

  test('an overlay lists exactly the differences, and a commit leaves what a real directory would hold', () =>
    assertForAllSteps(anyPath, numRuns, async (steps) => {
      const base = await fill(storage(), INITIAL);
      const overlay = overlayFs(base);
      await play(overlay, steps);
      const { contents } = await reference({ initial: INITIAL, steps });
      expect(await contentsOf(base)).toEqual(INITIAL);
      expect(await overlay.changes()).toEqual(differences(INITIAL, contents));
      await overlay.commit();
      expect(await contentsOf(base)).toEqual(contents);
      expect(await overlay.changes()).toEqual([]);
    }));
}

function differences(before: Contents, after: Contents) {
  return Object.keys({ ...before, ...after })
    .sort()
    .flatMap((path) => {
      const [old, now] = [before[path], after[path]];
      if (old === now) return [];
      if (typeof old === 'string' && typeof now === 'string') return [{ path, type: 'changed', kind: 'file' }];
      const side = (type: string, text?: string | null) =>
        text === undefined ? [] : [{ path, type, kind: text === null ? 'directory' : 'file' }];
      return [...side('deleted', old), ...side('added', now)];
    });
}
