import { Monty, type MontyPlatform, unwrap } from '@monty-sdk/core';
import { OsCallHandler, type OsOptions } from '@monty-sdk/runtime';
import { describe, expect, test } from 'vitest';
import cpython from './fixtures/cpython.json' with { type: 'json' };
import { ROOT, SCENARIOS, scriptOf, transcriptOf } from './scenarios.ts';

/** @param files Gives options that put an empty folder at `ROOT`. */
export function describeLikeCPython(name: string, platform: MontyPlatform, files: () => OsOptions) {
  describe(`${name} on ${platform.name}, as ${cpython.version}`, () => {
    test.each(SCENARIOS)('$name', async ({ name, steps }) => {
      const os = new OsCallHandler({ ...files(), cwd: ROOT });
      const result = await Monty.exec(scriptOf(steps, ROOT), { os, platform });
      unwrap(result);
      expect(transcriptOf(steps, result.stdout)).toEqual(cpython.transcripts[name]);
    });
  });
}
