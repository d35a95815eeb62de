// A plain wrapper gets whole writes. To strike at the writes of tails too, a test has to reach behind the public API.
import { tailsOf, withTails } from '../dist/stores/tails.js';

export { tailsOf };

/** A store whose every read and write goes through `around(kind, operation)`. A kind is `read`, `whole` or `tail`. */
export function watchStore(inner, around) {
  const tails = tailsOf(inner);
  const store = {
    get: (id) => around('read', () => inner.get(id)),
    put: (...args) => around('whole', () => inner.put(...args)),
    delete: (id) => inner.delete(id),
  };
  return withTails(store, {
    versionOf: (id) => around('read', () => tails.versionOf(id)),
    put: (...args) => around('tail', () => tails.put(...args)),
  });
}
