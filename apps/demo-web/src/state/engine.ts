import { signal } from '@preact/signals';
import { defaultPlatform, type LoadProgress } from 'monty-sdk';
import { messageOf } from '../ui/format.ts';

export type EngineState =
  | { phase: 'loading'; progress: LoadProgress }
  | { phase: 'ready' }
  | { phase: 'failed'; message: string };

const NOT_BEGUN: EngineState = {
  phase: 'loading',
  progress: { file: 'engine', loadedBytes: 0, totalBytes: undefined },
};

export const engine = signal<EngineState>(NOT_BEGUN);

/** Settles when both files have loaded, however many tries that takes. */
export const whenReady = new Promise<void>((resolve) => {
  engine.subscribe(({ phase }) => phase === 'ready' && resolve());
});

/** One file after the other, so that there is one bar to watch. */
export async function loadEngine(): Promise<void> {
  const onProgress = (progress: LoadProgress): void => void (engine.value = { phase: 'loading', progress });
  engine.value = NOT_BEGUN;
  try {
    await defaultPlatform().warmUp({ onProgress });
    await defaultPlatform().warmUp({ onProgress, typeChecker: true });
    engine.value = { phase: 'ready' };
  } catch (error) {
    engine.value = { phase: 'failed', message: messageOf(error) };
  }
}
