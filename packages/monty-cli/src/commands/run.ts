import { MontyRuntime } from '@monty-sdk/runtime';
import type { Flags } from '../arguments.ts';
import { readScript, STDIN } from '../files.ts';
import { runAndShow } from '../present.ts';
import { approveBy, type Ask, denyAll } from '../prompt/approvals.ts';
import { HAS_TERMINAL, Lines } from '../prompt/lines.ts';
import { setUp } from '../setup.ts';
import { stop, stopOn, stopped } from '../stop.ts';

export async function run(flags: Flags, [file = STDIN]: string[]): Promise<number> {
  const { options, inputs, folder } = await setUp(flags, [file]);
  const onApproval = HAS_TERMINAL && file !== STDIN ? approveBy(askOnce) : denyAll;
  // Stateless, to skip saving a checkpoint that nothing would use.
  const runtime = new MontyRuntime({ ...options, onApproval, stateless: true });
  try {
    const script = await readScript(file);
    stopOn('SIGINT', 'SIGTERM');
    return await runAndShow(runtime, script, { json: flags.json, signal: stopped, inputs, folder });
  } finally {
    await runtime.dispose();
  }
}

/** Takes the terminal only for the question, so that a run can go on in the background. */
const askOnce: Ask = async (question, signal) => {
  const lines = new Lines(() => stop('SIGINT'));
  try {
    return await lines.ask(question, signal);
  } finally {
    lines.close();
  }
};
