// A forked subagent inherits its parent's middleware, and so its parent's `permissions`. Its own rules are known only to
// its own file tools, so we ask those.
import type { Operation, Permits } from './permissions.ts';
import type { CallRuntime } from './sessions.ts';

const MAX_KEPT_CALLS = 10_000;

interface FileTool {
  name?: unknown;
  func?(input: object, run: undefined, config: CallRuntime): Promise<string | { content?: unknown }>;
}

/**
 * Harmless calls that reveal a permission. The edit changes nothing, because it looks for text that no file contains.
 */
const PROBES: Record<Operation, (path: string) => [tool: string, input: object]> = {
  read: (path) => ['read_file', { file_path: path, offset: 0, limit: 1 }],
  write: (path) => ['edit_file', { file_path: path, old_string: crypto.randomUUID(), new_string: '' }],
};

export class ForkPermissions {
  /** The tools of the subagent that asked for each call, by the call's id. Oldest first. */
  readonly #tools = new Map<string, readonly FileTool[]>();

  note(calls: readonly { id?: string }[], tools: readonly object[]): void {
    for (const { id } of calls) if (id !== undefined) this.#tools.set(id, tools);
    for (const id of this.#tools.keys()) {
      if (this.#tools.size <= MAX_KEPT_CALLS) return;
      this.#tools.delete(id);
    }
  }

  /**
   * Returns undefined unless a fork made the call. If we have not seen its tools, as after a restart, everything is
   * denied.
   */
  of(call: CallRuntime): Permits | undefined {
    if (!call.state?._deepagentsForkedContext) return undefined;
    const tools = this.#tools.get(call.toolCall?.id ?? '') ?? [];
    const verdicts = new Map<string, Promise<boolean>>();
    const probe = async (operation: Operation, path: string): Promise<boolean> => {
      const [name, input] = PROBES[operation](path);
      const answer = await tools.find((tool) => tool.name === name)?.func?.(input, undefined, call);
      const text = typeof answer === 'string' ? answer : answer?.content;
      return answer !== undefined && !(typeof text === 'string' && text.startsWith('Error: permission denied for '));
    };
    return (operation, path) => {
      const key = `${operation} ${path}`;
      if (!verdicts.has(key)) verdicts.set(key, probe(operation, path));
      return verdicts.get(key)!;
    };
  }
}
