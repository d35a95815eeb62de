import type { Contender } from '../contenders/contender.ts';
import { interleave, type Row, type Trial, trialOf } from '../measure.ts';
import { WORKLOADS } from '../workloads.ts';

/** Every workload on every contender that can do it. */
export async function* besidePeers(contenders: readonly Contender[]): AsyncGenerator<Row> {
  for (const workload of WORKLOADS) {
    const trials: Record<string, Trial> = {};
    for (const contender of contenders) {
      const batch = contender.batch(workload);
      if (batch) trials[contender.name] = await trialOf(batch, workload.expected, workload.operations);
    }
    yield await interleave(workload.title, trials, workload.kind === 'rows' ? 5 : undefined);
  }
}
