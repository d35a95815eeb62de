import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export function temporaryDirectory() {
  const path = mkdtempSync(join(tmpdir(), 'monty-core-'));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}
