import {
  type ApprovalDecision,
  formatResult,
  type HostFunction,
  MontyRuntime,
  type RunResult,
  type SessionStore,
} from 'monty-sdk';
import { postgresStore } from 'monty-sdk/node';
import { instrument } from 'monty-sdk/otel';
import type { Pool } from 'pg';
import { functionsFor } from './functions.ts';
import { chatModel, HELP } from './models.ts';

const DAY_SECONDS = 24 * 60 * 60;
const INBOX_PAGE = 20;

/** It holds nothing between requests, so any replica can take any of them. */
export class Agent {
  readonly #store: Required<SessionStore>;
  readonly #functions: HostFunction[];

  constructor(database: Pool) {
    this.#store = postgresStore(database, { ttlSeconds: 30 * DAY_SECONDS });
    this.#functions = functionsFor(database);
  }

  /** A user's message. The chat goes on even while an earlier script waits. */
  async say(chat: string, message: string): Promise<object> {
    const code = chatModel(message);
    return code ? this.#inChat(chat, (runtime) => runtime.execute(code).result.then(reply)) : { text: HELP };
  }

  /** Answers from anyone: a user, a manager or a job. The model hears of the outcome with its next script. */
  decide(chat: string, decisions: Record<string, ApprovalDecision>): Promise<object> {
    return this.#inChat(chat, (runtime) => runtime.resume(decisions).result.then(reply));
  }

  async inbox(cursor: string | undefined): Promise<object> {
    const page = await this.#store.listPaused({ cursor, limit: INBOX_PAGE });
    const chats = page.sessions.map(({ id, since }) =>
      this.#inChat(id, async (runtime) => ({ id, since, approvals: await runtime.pendingApprovals() })),
    );
    return { chats: await Promise.all(chats), cursor: page.cursor };
  }

  async #inChat<T>(id: string, work: (runtime: MontyRuntime) => Promise<T>): Promise<T> {
    const runtime = new MontyRuntime({
      functions: this.#functions,
      session: { store: this.#store, id },
      snapshotKey: process.env.SNAPSHOT_KEY,
      whenPaused: 'aside',
      pauseTtlMs: 7 * DAY_SECONDS * 1000,
    });
    instrument(runtime);
    try {
      return await work(runtime);
    } finally {
      await runtime.dispose();
    }
  }
}

/** `text` is what a real model would be sent. */
function reply(result: RunResult): object {
  const { status } = result;
  return { status, text: formatResult(result), ...(status === 'paused' && { approvals: result.approvals }) };
}
