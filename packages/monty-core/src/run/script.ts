import { invalidArgument } from '@monty-sdk/base';
import { HIDEABLE_BUILTINS } from '../calls/builtin-names.ts';
import type { CallHost } from '../calls/calls.ts';
import { LimitExceeded } from '../limits.ts';
import type { Interrupt } from '../interrupt.ts';
import { cleanSource } from '../source.ts';
import { ValueTooLarge } from '../values/arena.ts';
import { type Capture, captureIfLarge } from '../values/capture.ts';
import { encodeInSlices } from '../values/encode-steps.ts';
import { encodeValue } from '../values/encode.ts';
import { type Feed, NOTHING } from '../wire/requests.ts';
import { byteLength } from './output.ts';
import { findCallee } from './run.ts';
import type { Settings } from './settings.ts';

/** Source and inputs as they were at the call, however long the run then waits for its turn. */
export interface Script {
  source: string;
  inputs: Uint8Array;
  /** In place of `inputs`, until `withInputsEncoded`. */
  largeInputs?: Capture;
  settings: Settings;
  /** A limit that the script already exceeds. It is thrown when the run begins, so that it becomes the run's result. */
  excess?: LimitExceeded;
}

/** @throws ValueTooLarge */
export async function withInputsEncoded({ largeInputs, ...script }: Script, interrupt: Interrupt): Promise<Script> {
  const checkWanted = (): void => interrupt.throwIfStopped();
  return { ...script, inputs: await encodeInSlices(largeInputs!, script.settings.limits.valueBytes, checkWanted) };
}

/** @throws MontyError `invalid-argument` */
export function prepareScript(code: unknown, settings: Settings): Script {
  const { sourceBytes, valueBytes } = settings.limits;
  const refused = (limit: 'sourceBytes' | 'valueBytes'): Script => ({
    source: '',
    inputs: NOTHING,
    settings,
    excess: new LimitExceeded(limit),
  });
  if (typeof code === 'string' && code.length / 2 > sourceBytes) return refused('sourceBytes');
  const source = cleanSource(code);
  if (source.length * 3 > sourceBytes && byteLength(source) > sourceBytes) return refused('sourceBytes');
  if (!settings.inputs) return { source, inputs: NOTHING, settings };
  // Encoded as a map, so that an `undefined` input becomes `None`. An object would leave that property out.
  const inputs = new Map(Object.entries(settings.inputs));
  const largeInputs = captureIfLarge(inputs);
  if (largeInputs) return { source, inputs: NOTHING, largeInputs, settings };
  try {
    return { source, inputs: encodeValue(inputs, 'inputs', valueBytes), settings };
  } catch (error) {
    if (error instanceof ValueTooLarge) return refused('valueBytes');
    throw error;
  }
}

export function feedOf({ source, inputs, settings }: Script, host: CallHost | undefined): Feed {
  const { clock, timezone, randomSeed, cwd = '/' } = settings.os?.settings ?? {};
  if (clock instanceof Date && Number.isNaN(clock.getTime())) throw invalidArgument('The clock is an invalid Date.');
  return {
    kind: 'feed',
    source,
    inputs,
    scriptName: settings.scriptName ?? 'main.py',
    clock: clock === 'host' ? clock : (clock?.getTime() ?? 'system'),
    timezone,
    randomSeed: randomSeed === undefined ? NOTHING : encodeValue(randomSeed, 'randomSeed'),
    cwd,
    compat: settings.compat,
    hiding: HIDEABLE_BUILTINS.filter(
      (name) =>
        source.includes(name) && !Object.hasOwn(settings.inputs ?? {}, name) && findCallee(name, settings, host),
    ),
  };
}
