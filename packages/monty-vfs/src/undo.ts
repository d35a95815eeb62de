/** Registers how to take back a step. It should pass on no signal, since an abort may be what is being undone. */
export type OnFailure = (undo: () => Promise<unknown>) => void;

/**
 * Runs an operation of several steps. If it fails, the steps so far are taken back, the last one first.
 * That stops at an undo which fails too: the next might delete the only copy of what this one could not put back.
 */
export async function undoable(steps: (onFailure: OnFailure) => Promise<void>): Promise<void> {
  const undos: (() => Promise<unknown>)[] = [];
  try {
    await steps((undo) => undos.push(undo));
  } catch (error) {
    try {
      for (const undo of undos.reverse()) await undo();
    } catch {
      // The first failure is the one to report.
    }
    throw error;
  }
}
