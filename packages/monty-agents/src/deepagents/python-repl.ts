import { type ExternalFunction, FatalHostError } from '@monty-sdk/core';
import {
  type ExecutionHandle,
  MontyRuntime,
  type MontyRuntimeOptions,
  pythonTool,
  type PythonToolInput,
} from '@monty-sdk/runtime';
import { messageOf } from '@monty-sdk/runtime/adapter';
import { FsError, memoryFs } from '@monty-sdk/vfs';
import { watchRun } from '../live.ts';
import {
  nobodyToAsk,
  type Outcome,
  resumeForModel,
  runForModel,
  type ShowOptions,
  STILL_PAUSED,
} from '../model-run.ts';
import { type Shown, shownBy } from '../shown.ts';
import { type BackendFiles, backendFiles } from './backend-fs.ts';
import type { Backend } from './backend.ts';
import { toBase64 } from './contents.ts';
import { isAsync, POSITIONAL_ONLY, stubsFor } from './external-stubs.ts';
import { ForkPermissions } from './fork-permissions.ts';
import { forLangChain } from './input-schema.ts';
import { waitingFor } from './interrupts.ts';
import { langchain } from './langchain.ts';
import type { ExecutePythonOptions } from './options.ts';
import { compilePermissions, type Permits } from './permissions.ts';
import { withBackend } from './resolve.ts';
import type { CallRuntime, Turn } from './sessions.ts';

export interface Reply {
  text: string;
  isError: boolean;
  shown: Shown;
  filesUpdate: Map<string, unknown> | undefined;
}

const CUT_SHORT =
  'An earlier script was cut short after its requests had been answered. Those calls, and later ones, may have run even if they are listed as never started. Check before you repeat one.';

/** LangGraph's `interrupt()` works by throwing, and must pass through the script uncaught. */
export class Bubbling extends FatalHostError {}

/** Runs one call at a time on a session that is kept elsewhere, and holds nothing between calls. */
export class PythonRepl<Data> {
  readonly description: string;
  readonly inputSchema: { type: 'object' };
  readonly forks: ForkPermissions = new ForkPermissions();
  readonly #backend: ExecutePythonOptions['backend'];
  readonly #settings: MontyRuntimeOptions<Data>;
  readonly #permits: Permits | undefined;
  readonly #usesStateFiles: boolean;
  readonly #show: ShowOptions;

  /** @param usesStateFiles Whether to use the files in the graph's state when there is no `backend`. */
  constructor(options: ExecutePythonOptions<Data>, usesStateFiles: boolean, mayPause: boolean = false) {
    const { externalFunctions = {}, functions, typeCheckStubs = '', typeCheck = true, maxDurationSecs = 10 } = options;
    const { backend, permissions = [], platform, onApproval = mayPause ? undefined : nobodyToAsk } = options;
    const { isGraphBubbleUp } = langchain();
    this.#backend = backend;
    this.#show = { images: options.images, live: options.live };
    this.#usesStateFiles = usesStateFiles;
    this.#permits = permissions.length > 0 ? compilePermissions(permissions) : undefined;
    this.#settings = {
      platform,
      functions: functions && [...functions],
      externalFunctions: { ...externalFunctions },
      stubs: stubsFor(externalFunctions, typeCheckStubs),
      typeCheck,
      limits: { wallMs: maxDurationSecs * 1000, cpuMs: Infinity },
      onApproval,
      whenPaused: 'discard',
      mapError: (error) => (isGraphBubbleUp(error) ? new Bubbling('Interrupted.', { cause: error }) : undefined),
    };
    // This runtime never runs, so it needs no disposing. Making it now also reports any mistake in the options.
    const sample = new MontyRuntime({ ...this.#settings, os: backend || usesStateFiles ? { fs: memoryFs() } : {} });
    const { description, inputSchema } = pythonTool(sample);
    const hasExternals = Object.keys(externalFunctions).length > 0;
    this.description = hasExternals ? `${description}\n\n${POSITIONAL_ONLY}` : description;
    this.inputSchema = forLangChain(inputSchema);
  }

  call(input: PythonToolInput, call: CallRuntime, { session, stateChanges }: Turn): Promise<Reply> {
    const run = (backend?: Backend): Promise<Reply> => this.#run(input, call, session, backend);
    const hasFiles = this.#backend || (this.#usesStateFiles && call.state?.files);
    return hasFiles ? withBackend(this.#backend, call, stateChanges, run) : run();
  }

  async #run(input: PythonToolInput, call: CallRuntime, session: Turn['session'], backend?: Backend): Promise<Reply> {
    const { revision, snapshot, emptyDirectories, waiting } = session.saved;
    const toolCallId = call.toolCall?.id ?? '';
    const decisions = waiting?.toolCallId === toolCallId ? waiting.decisions : undefined;
    if (waiting && waiting.toolCallId !== toolCallId && isInThisStep(waiting.toolCallId, call)) {
      return { text: STILL_PAUSED.text, shown: {}, isError: true, filesUpdate: backend?.filesUpdate };
    }
    const directories = new Set(emptyDirectories);
    const rules = [this.#permits, this.forks.of(call)].filter((permits) => permits !== undefined);
    const files = backend && backendFiles(backend, directories, rules);
    const runtime = new MontyRuntime({ ...this.#settings, ...(files && this.#sharing(files)) });
    let watching: Promise<void> | undefined;
    const onStart = (run: ExecutionHandle): void => {
      if (this.#show.live) watching = streamEvents(run, call);
    };
    try {
      // A paused script is restored even for a restart, so that the model hears which of its calls had run.
      if (snapshot && (waiting || input.restart !== true)) await runtime.restore(Buffer.from(snapshot, 'base64'));
      const options = { signal: call.signal, data: call.context as Data, onStart };
      const running = decisions
        ? resumeForModel(runtime, decisions, options)
        : runForModel(runtime, { code: input.code, restart: waiting && input.restart }, options);
      const { text, result, problem } = await storingFiles(running, files);
      const requests = await runtime.pendingApprovals();
      const saved = toBase64(await runtime.snapshot());
      session.saved = { revision: revision + 1, snapshot: saved, emptyDirectories: [...directories] };
      if (requests.length > 0) session.saved.waiting = waitingFor(requests, toolCallId, problem);
      const shown = shownBy(result, this.#show.images);
      const told = waiting?.decisions && !decisions ? `${CUT_SHORT}\n\n${text}` : text;
      return { text: told, shown, isError: !result || result.status === 'error', filesUpdate: backend?.filesUpdate };
    } finally {
      await runtime.dispose();
      await watching;
    }
  }

  /**
   * The host's functions may use the backend too. Sync before and after each call, so that each side sees the other's
   * writes.
   */
  #sharing({ fs, sync }: BackendFiles): MontyRuntimeOptions<Data> {
    const between = async (work: () => unknown): Promise<unknown> => {
      await sync();
      try {
        return await work();
      } finally {
        await sync();
      }
    };
    const shared = Object.entries(this.#settings.externalFunctions ?? {}).map(([name, external]) => {
      const wrapped: ExternalFunction = (...args: unknown[]) => between(() => external(...args));
      return [name, isAsync(external) ? wrapped : external] as const;
    });
    return { os: { fs }, externalFunctions: Object.fromEntries(shared), interceptors: [(_, next) => between(next)] };
  }
}

function isInThisStep(toolCallId: string, { state }: CallRuntime): boolean {
  const request = state?.messages?.findLast((message) => message.tool_calls?.length);
  return request?.tool_calls?.some(({ id }) => id === toolCallId) ?? false;
}

/** Sends the run's events to LangGraph's `custom` stream. */
function streamEvents(run: ExecutionHandle, { writer, toolCall }: CallRuntime): Promise<void> {
  return watchRun(run, (events) => {
    for (const event of events) writer?.({ type: 'monty', toolCallId: toolCall?.id, event });
  });
}

/** Appends that were held back are stored however the run ends. The model is told of one that is refused. */
async function storingFiles(run: Promise<Outcome>, files: BackendFiles | undefined): Promise<Outcome> {
  const outcome = await run.catch(async (error: unknown) => {
    await files?.sync().catch(() => {});
    throw error;
  });
  try {
    await files?.sync();
    return outcome;
  } catch (error) {
    if (!(error instanceof FsError)) throw error;
    return { text: `${outcome.text}\n\nError: a file was not stored in full. ${messageOf(error)}` };
  }
}
