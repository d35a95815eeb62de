import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** It is deleted when the test ends. */
export function temporaryDirectory() {
  const path = fs.mkdtempSync(join(tmpdir(), 'monty-vfs-'));
  onTestFinished(() => fs.rmSync(path, { recursive: true, force: true }));
  return path;
}
