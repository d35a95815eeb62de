import type { Diagnostic, MontyResult } from '../run/results.ts';
import { prepareScript } from '../run/script.ts';
import { mergeSettings, type RunOptions, type Settings } from '../run/settings.ts';
import { diagnose, runToEnd } from './execute.ts';
import { ManualRun, type MontyProgress } from './progress.ts';
import type { Session } from './session.ts';

/** A session that is disposed after one use. */
export interface OneShot {
  session: Session;
  settings: Settings;
}

export function oneShot(session: Session, layers: readonly RunOptions[]): OneShot {
  return { session, settings: layers.reduce(mergeSettings, session.defaults) };
}

export async function runOnce({ session, settings }: OneShot, code: string): Promise<MontyResult> {
  try {
    return await runToEnd(session, prepareScript(code, settings));
  } finally {
    void session.dispose();
  }
}

export function startOnce({ session, settings }: OneShot, code: string): Promise<MontyProgress> {
  return new ManualRun(session, settings, () => session.dispose()).start(code);
}

export async function checkOnce({ session, settings }: OneShot, code: string): Promise<Diagnostic[]> {
  try {
    const script = prepareScript(code, settings);
    return await session.use((state, stop) => diagnose(state, script, undefined, stop), settings, settings.signals);
  } finally {
    void session.dispose();
  }
}
