import { useSignal } from '@preact/signals';
import type { MontyRuntime } from 'monty-sdk';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import * as z from 'zod';
import { messageOf } from '../../ui/format.ts';
import { loop, type Move } from './host.ts';

/** The script can be edited to emit anything. */
const State = z.object({ cells: z.array(z.string().max(4)).length(9), message: z.string().max(200) });

type State = z.infer<typeof State>;

const WRONG_SHAPE = 'The board takes el_emit({"cells": [nine short strings], "message": "…"}).';

export function Board({ runtime, isRunning }: { runtime: MontyRuntime; isRunning: boolean }): JSX.Element | null {
  const state = useSignal<State | undefined>(undefined);
  const problem = useSignal<string | undefined>(undefined);

  useEffect(() => {
    const draw = (emitted: unknown): void => {
      state.value = State.safeParse(emitted).data;
      problem.value = state.value ? undefined : WRONG_SHAPE;
    };
    const subscribed = runtime.stateOf(loop).then((channel) => channel.subscribe(draw));
    return () => void subscribed.then((unsubscribe) => unsubscribe());
  }, [runtime]);

  useEffect(() => {
    if (!isRunning) state.value = problem.value = undefined;
  }, [isRunning]);

  async function send(move: Move): Promise<void> {
    try {
      (await runtime.stateOf(loop)).dispatch(move);
    } catch (error) {
      problem.value = messageOf(error);
    }
  }

  if (problem.value) return <p class="notice warn">{problem}</p>;
  if (!state.value) return null;
  return (
    <div class="game">
      <div class="cells" role="group" aria-label="Board">
        {state.value.cells.map((mark, cell) => (
          <button
            key={cell}
            class={mark === 'X' ? 'yours' : undefined}
            aria-label={`Square ${cell + 1}: ${mark || 'empty'}`}
            onClick={() => void send({ type: 'play', cell })}
          >
            {mark}
          </button>
        ))}
      </div>
      <div>
        <p role="status">{state.value.message}</p>
        <button onClick={() => void send({ type: 'restart' })}>New game</button>
      </div>
    </div>
  );
}
