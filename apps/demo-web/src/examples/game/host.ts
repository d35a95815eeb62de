import { type FileSystem, MontyRuntime } from 'monty-sdk';
import { eventLoop } from 'monty-sdk/extensions';

export type Move = { type: 'play'; cell: number } | { type: 'restart' };

// The page holds the other end:
//
//   const channel = await runtime.stateOf(loop);
//   channel.subscribe(draw);
//   channel.dispatch({ type: 'play', cell: 4 });
export const loop = eventLoop<Move>();

export function createRuntime(fs: FileSystem): MontyRuntime {
  return new MontyRuntime({
    extensions: [loop],
    // This script is meant to go on. Waiting uses no CPU time.
    limits: { wallMs: Infinity, hostCalls: Infinity },
    os: { fs },
    typeCheck: true,
  });
}
