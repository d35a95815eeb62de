import type { Interrupt } from '../interrupt.ts';
import { LimitExceeded } from '../limits.ts';
import type { Interpreter } from '../engine.ts';
import { pythonFailure } from '../run/failures.ts';
import { MontyRuntimeError } from '../run/unwrap.ts';
import { decodeInSlices, decodeValue, isLarge } from '../values/decode.ts';
import type { MontyValue } from '../values/types.ts';
import { MalformedError } from '../wire/reader.ts';
import type { Action, Budget } from '../wire/requests.ts';

/** A turn that changes nothing and is answered with a value. */
export async function askInterpreter(
  interpreter: Interpreter,
  action: Action,
  budget: Budget,
  interrupt: Interrupt,
): Promise<MontyValue> {
  const { body } = await interpreter.turn({ action, budget, interrupt });
  switch (body.kind) {
    case 'value': {
      const options = { maxBytes: budget.valueBytes };
      return isLarge(body.value) ? decodeInSlices(body.value, options, interrupt) : decodeValue(body.value, options);
    }
    case 'limit':
      throw new LimitExceeded(body.limit);
    case 'raised':
      if (body.exception.type === 'TimeoutError') throw new LimitExceeded('cpuMs');
      if (body.exception.type === 'MemoryError') throw new LimitExceeded('memoryBytes');
      throw new MontyRuntimeError(pythonFailure(body.exception));
    case 'refused':
      throw new MalformedError(body.message);
    default:
      throw new MalformedError('it does not answer the request');
  }
}
