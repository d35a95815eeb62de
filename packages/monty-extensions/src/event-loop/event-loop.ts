import type { MontyValue } from '@monty-sdk/core';
import { defineExtension, type HostContext, hostFunction, jsonSchema, type MontyExtension } from '@monty-sdk/runtime';
import { checkCaps, checkOptionNames } from '../set-up.ts';
import { Channel, type EventChannel } from './channel.ts';

/** A day, which is well within what a timer can count. */
const MAX_TIMEOUT_SECONDS = 86_400;

export interface EventLoopOptions {
  /** How many events may wait. Default: 1,000. */
  maxEvents?: number | undefined;
  /** The size of all waiting events together, as JSON. Default: 16 MiB. */
  maxBytes?: number | undefined;
}

/**
 * For a long-lived script that drives a UI. It takes the host's events with `await el_recv()`, and publishes with
 * `el_emit(state)`.
 *
 * @example
 * const channel = await runtime.stateOf(loop);
 * channel.subscribe(render);
 * channel.dispatch({ type: 'click' });
 */
export function eventLoop<Event = unknown, State = MontyValue>(
  options: EventLoopOptions = {},
): MontyExtension<EventChannel<Event, State>> {
  checkOptionNames(options, ['maxEvents', 'maxBytes'], 'eventLoop');
  const { maxEvents = 1000, maxBytes = 16 * 1024 * 1024 } = options;
  checkCaps({ maxEvents, maxBytes }, 'eventLoop');
  type Context = HostContext<unknown, Channel<Event, State>>;

  const recv = hostFunction({
    name: 'recv',
    description:
      "Wait for the host's next event, and give it. Only one call can wait at a time. To limit the wait, pass timeout " +
      'in seconds and catch TimeoutError: asyncio.wait_for can lose an event.',
    input: jsonSchema<{ timeout?: number }>({
      type: 'object',
      properties: { timeout: { type: 'number', minimum: 0, maximum: MAX_TIMEOUT_SECONDS } },
    }),
    awaitable: true,
    handler: ({ timeout }, { state, signal }: Context) => state.receive(signal, timeout),
  });

  const emit = hostFunction({
    name: 'emit',
    description: 'Publish a state to the host.',
    input: jsonSchema<{ state: State }>({ type: 'object', properties: { state: {} }, required: ['state'] }),
    output: jsonSchema<null>({ type: 'null' }),
    handler: ({ state }, { state: channel }: Context) => channel.emit(state).then(() => null),
  });

  const extension = defineExtension<Channel<Event, State>>({
    namespace: 'el',
    description: 'An event loop with the host: receive an event, handle it, emit the new state, and repeat.',
    functions: [recv, emit],
    onAttach: () => new Channel({ maxEvents, maxBytes }),
    onDispose: (channel) => channel.close(),
    saveState: (channel) => channel.save(),
    loadState: (channel, saved) => channel.load(saved),
  });
  // The host sees only its own end of the channel.
  return extension as unknown as MontyExtension<EventChannel<Event, State>>;
}
