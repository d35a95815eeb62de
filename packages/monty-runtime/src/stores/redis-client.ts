import { Buffer } from 'node:buffer';
import { invalidArgument, isThenable } from '@monty-sdk/base';

/**
 * A client of the `redis` or the `ioredis` package. The shape is written out so that our types need neither package.
 */
export interface RedisClient {
  eval(...args: never[]): unknown;
}

/** What tells the clients apart, and how each is asked for bytes instead of text. */
interface KnownClient {
  /** `ioredis` */
  callBuffer?(command: string, ...args: unknown[]): Promise<unknown>;
  options?: { enableAutoPipelining?: boolean };
  pipeline?(): { evalBuffer(...args: unknown[]): { exec(): Promise<[[Error | null, unknown]]> } };
  /** `redis` 5 and later */
  withTypeMapping?(mapping: Record<number, unknown>): KnownClient;
  /** `redis` 4 */
  commandOptions?(options: { returnBuffers: true }): unknown;
  /** A cluster of `redis` 4 */
  nodeClient?: unknown;
  sendCommand?(key: string, isReadonly: boolean, command: unknown[], options: object): Promise<unknown>;
  eval(...args: unknown[]): Promise<unknown>;
}

export type Evaluate = (script: string, key: string, ...args: (string | Buffer)[]) => Promise<unknown>;

/** RESP's marker for a binary string. */
const BLOB_STRING = 36;

export function evaluator(given: RedisClient): Evaluate {
  const client = given as KnownClient;
  if (typeof client?.callBuffer === 'function') {
    if (!client.options?.enableAutoPipelining) {
      return async (script, key, ...args) => client.callBuffer?.('eval', script, 1, key, ...args);
    }
    // Automatic pipelining loses the name of a `callBuffer` command, and in a cluster takes a script for its key.
    return async (script, key, ...args) => {
      const [[error, reply]] = await client.pipeline!()
        .evalBuffer(script, 1, key, ...args)
        .exec();
      if (error) throw error;
      return reply;
    };
  }
  if (typeof client?.withTypeMapping === 'function') {
    const binary = client.withTypeMapping({ [BLOB_STRING]: Buffer });
    return (script, key, ...args) => binary.eval(script, { keys: [key], arguments: args });
  }
  if (typeof client?.commandOptions === 'function') {
    return (script, key, ...args) =>
      client.eval(client.commandOptions?.({ returnBuffers: true }), script, { keys: [key], arguments: args });
  }
  if (typeof client?.nodeClient === 'function') {
    return (script, key, ...args) =>
      client.sendCommand!(key, false, ['EVAL', script, '1', key, ...args], { returnBuffers: true });
  }
  const remedy = isThenable(client) ? ', and this is a promise: is an await missing?' : '.';
  throw invalidArgument(`redisStore needs a client of "redis" 4 or later, or of "ioredis"${remedy}`);
}
