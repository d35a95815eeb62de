import { MontyError } from '@monty-sdk/core';

/** A promise of a state. If that is an object, this has its members too, which throw until the state is there. */
export type StateView<State> = Promise<State> & (State extends object ? Pick<State, keyof State> : unknown);

/** @param known An array that holds the state, if it is already available. */
export function stateView<State>(promise: Promise<State>, known: [State] | undefined): StateView<State> {
  const state = (known ? known[0] : {}) as object;
  if (Object(state) !== state) return promise as StateView<State>;
  promise.catch(() => {});
  return new Proxy(state, {
    get(_, key) {
      if (!known && typeof key === 'string' && !(key in promise)) notReady();
      const holder = typeof key === 'string' && key in promise && !(key in state) ? promise : state;
      const value: unknown = Reflect.get(holder, key);
      // Methods may use private fields, which a proxy lacks.
      const isMethod = typeof value === 'function' && key !== 'constructor' && !Object.hasOwn(holder, key);
      return isMethod ? (value.bind(holder) as unknown) : value;
    },
    set: (_, key, value) => Reflect.set(state, key, value),
    ...(!known && { set: notReady, has: notReady, ownKeys: notReady }),
  }) as StateView<State>;
}

function notReady(): never {
  throw new MontyError('invalid-state', "The extension's state is not ready. Await stateOf().");
}
