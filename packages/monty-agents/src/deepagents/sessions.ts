import type { ApprovalDecision, ApprovalRequest } from '@monty-sdk/runtime';
import { Lock } from '@monty-sdk/runtime/adapter';
import type { BaseMessage, ToolCall, ToolRuntime } from 'langchain';

/** The underscore keeps it out of the agent's input and output, and so away from subagents. */
export const SESSION_KEY = '_montySession';

/** A session between calls. Users' checkpoints hold this, so fields may only be added. */
export interface SavedSession {
  /**
   * Counts the calls so far. Parallel calls each save a session, and the highest revision includes the work of them
   * all.
   */
  revision: number;
  /** In base64, since not every checkpointer keeps bytes. */
  snapshot?: string;
  emptyDirectories?: string[];
  /** Set while the snapshot holds a paused script. */
  waiting?: Waiting | undefined;
}

export interface Waiting {
  toolCallId: string;
  /** As JSON. */
  requests: ApprovalRequest[];
  /** Why the last answer could not be used. */
  problem?: string;
  /** Set once the interrupt has been answered. */
  decisions?: Record<string, ApprovalDecision>;
}

/** The graph's state as the backend's factory was given it. */
export interface FilesState {
  files?: Record<string, unknown>;
}

/** Files by path. `null` is a deletion. */
export type Changes = Map<string, Uint8Array | null>;

export interface GraphState extends FilesState {
  messages?: (BaseMessage & {
    tool_call_id?: string;
    tool_calls?: ToolCall[];
    artifact?: { [SESSION_KEY]?: string } | null;
  })[];
  [SESSION_KEY]?: SavedSession;
  /** Set by deepagents in a subagent whose `mode` is `'fork'`. */
  _deepagentsForkedContext?: boolean;
}

/** What LangChain gives a tool. Outside an agent it has no state. */
export type CallRuntime = Partial<Omit<ToolRuntime, 'state'>> & { state?: GraphState };

/** What a call starts from, and where it leaves the session for the next. */
export interface Turn {
  session: { saved: SavedSession };
  stateChanges: Changes;
  /**
   * Identifies a session that has no thread. The tool's answer must carry it, so that the next call can find the
   * session.
   */
  conversation?: string | undefined;
}

interface Step extends Turn {
  key: string;
  lock: Lock;
  callsLeft: number;
}

type Place = Pick<Step, 'session' | 'lock' | 'conversation'>;

const MAX_KEPT_SESSIONS = 1000;
const MAX_KEPT_CHARS = 256 * 1024 * 1024;

function conversationOf({ messages }: GraphState): string {
  return messages?.findLast(({ artifact }) => artifact?.[SESSION_KEY])?.artifact?.[SESSION_KEY] ?? crypto.randomUUID();
}

/**
 * Makes the calls of one conversation take turns. Parallel calls all start from the graph's state as it was before
 * their step, so each hands what it did to the next in memory.
 */
export class Sessions {
  readonly #toolName: string;
  /** Keyed by the model's message that asked for the calls. */
  readonly #steps = new WeakMap<object, Step[]>();
  /** For a tool that is used without the middleware, and so has no place in the state. Least recently used first. */
  readonly #kept = new Map<string, Place>();

  constructor(toolName: string) {
    this.#toolName = toolName;
  }

  async inTurn<T>(runtime: CallRuntime, call: (turn: Turn) => Promise<T>): Promise<T> {
    const request = runtime.state?.messages?.findLast((message) => message.tool_calls?.length);
    const steps = (request && this.#steps.get(request)) ?? [];
    if (request) this.#steps.set(request, steps);
    // One message object can be in several threads, or be replayed in one.
    const key = JSON.stringify([runtime.configurable?.thread_id, runtime.configurable?.checkpoint_map]);
    let step = steps.find((each) => each.key === key);
    if (!step) {
      const callsLeft = request?.tool_calls?.filter(({ name }) => name === this.#toolName).length ?? 1;
      steps.push((step = { key, callsLeft, stateChanges: new Map(), ...this.#sessionOf(runtime) }));
    }
    const turn = step;
    try {
      return await turn.lock.exclusive({ signal: runtime.signal }, () => call(turn));
    } finally {
      if (--turn.callsLeft === 0) steps.splice(steps.indexOf(turn), 1);
      this.#trim();
    }
  }

  #sessionOf({ state, configurable }: CallRuntime): Place {
    const inState = state?.[SESSION_KEY];
    const fresh = { session: { saved: inState ?? { revision: 0 } }, lock: new Lock() };
    if (inState) return fresh;
    const thread: unknown = configurable?.thread_id;
    // Without a thread id, this is the only way to tell two users' conversations apart. Even message ids can be the
    // same.
    const conversation = state && thread === undefined ? conversationOf(state) : undefined;
    const key = JSON.stringify({ thread, conversation });
    const kept = this.#kept.get(key) ?? { ...fresh, conversation };
    this.#kept.delete(key);
    this.#kept.set(key, kept);
    return kept;
  }

  #trim(): void {
    let chars = 0;
    for (const { session } of this.#kept.values()) chars += session.saved.snapshot?.length ?? 0;
    for (const [key, { session }] of this.#kept) {
      if (this.#kept.size === 1 || (this.#kept.size <= MAX_KEPT_SESSIONS && chars <= MAX_KEPT_CHARS)) return;
      chars -= session.saved.snapshot?.length ?? 0;
      this.#kept.delete(key);
    }
  }
}
