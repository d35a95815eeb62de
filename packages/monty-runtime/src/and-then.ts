import { isThenable } from '@monty-sdk/base';

/** Like `then`, but synchronous for a plain value. Most calls never wait, and a promise would double their cost. */
export function andThen<T, U>(value: T | PromiseLike<T>, next: (value: T) => U): U | Promise<Awaited<U>> {
  return isThenable(value) ? (Promise.resolve(value).then(next) as Promise<Awaited<U>>) : next(value);
}
