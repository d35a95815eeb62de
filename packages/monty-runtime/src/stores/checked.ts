import { checkOptions, invalidArgument, type OptionRule, RULES } from '@monty-sdk/base';
import { escapeId, unescapeId } from './id-text.ts';
import type { ListPausedOptions, PausedSession, SessionStore } from './store.ts';
import { type Tails, withTails } from './tails.ts';
import { MAX_SINCE } from './version.ts';

export interface Backend extends Pick<SessionStore, 'get' | 'delete'>, Pick<Tails, 'versionOf'> {
  /** @param at Given if the bytes are a tail. */
  put(
    id: string,
    bytes: Uint8Array,
    expected: string | undefined,
    pausedSince: number | undefined,
    at?: number,
  ): Promise<string | undefined>;
  /** The first `count` that come after this one, by `since` and then in any fixed order of ids. */
  pausedAfter(last: PausedSession | undefined, count: number): Promise<PausedSession[]>;
}

const PAGE = { usual: 100, most: 1000 };
const CURSOR = /^(\d{1,13})-([\w.@~-]*)$/;

const LIST_RULES: Record<keyof ListPausedOptions, OptionRule> = {
  cursor: ['the cursor of an earlier page', (cursor) => RULES.string[1](cursor) && CURSOR.test(cursor as string)],
  limit: [
    `a whole number from 1 to ${PAGE.most}`,
    (limit) => RULES.wholeNumberFrom(1)[1](limit) && (limit as number) <= PAGE.most,
  ],
};

/** Wraps each of our stores, so that it gets valid arguments and its own copy of the bytes. */
export function checked(store: Backend): Required<SessionStore> {
  const front: Required<SessionStore> = {
    get: async (id) => store.get(checkId(id)),
    async put(id, bytes, expected, pausedSince) {
      if (Object.prototype.toString.call(bytes) !== '[object Uint8Array]') {
        throw invalidArgument('A session is stored as a Uint8Array.');
      }
      if (expected !== undefined && typeof expected !== 'string') {
        throw invalidArgument('The expected version must be a string, or undefined for a session that is not stored.');
      }
      if (
        pausedSince !== undefined &&
        !(Number.isInteger(pausedSince) && pausedSince >= 0 && pausedSince <= MAX_SINCE)
      ) {
        throw invalidArgument('The time of a pause must be a whole number of Unix milliseconds.');
      }
      return store.put(checkId(id), new Uint8Array(bytes), expected, pausedSince);
    },
    delete: async (id) => store.delete(checkId(id)),
    async listPaused(options = {}) {
      checkOptions(options, LIST_RULES, 'listPaused');
      const { cursor, limit = PAGE.usual } = options;
      const found = await store.pausedAfter(cursor === undefined ? undefined : placeOf(cursor), limit + 1);
      const sessions = found.slice(0, limit);
      return { sessions, cursor: found.length > limit ? cursorAt(sessions.at(-1)!) : undefined };
    },
  };
  return withTails(front, store);
}

function checkId(id: unknown): string {
  if (typeof id !== 'string') throw invalidArgument(`A session id must be a string, not ${typeof id}.`);
  return id;
}

/**
 * A cursor names a position and not an offset, so resuming sessions between pages skips nothing. It is safe in a URL.
 */
function cursorAt({ id, since }: PausedSession): string {
  return `${since}-${escapeId(id).replaceAll('%', '~')}`;
}

function placeOf(cursor: string): PausedSession {
  const [, since, id] = CURSOR.exec(cursor)!;
  return { id: unescapeId(id!.replaceAll('~', '%')), since: Math.min(Number(since), MAX_SINCE) };
}
