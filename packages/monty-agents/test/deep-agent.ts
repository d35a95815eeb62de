import { createMontyMiddleware } from '@monty-sdk/agents/deepagents';
import { InMemoryStore, MemorySaver } from '@langchain/langgraph';
import { BaseSandbox, createDeepAgent, LocalShellBackend } from 'deepagents';
import { AIMessage, fakeModel } from 'langchain';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export const py = (code: string, more = {}) => ({ name: 'python_repl', args: { code, ...more } });
export const use = (name: string, args: object) => ({ name, args });

/** A model that makes these calls, a step for each. An array is parallel calls. */
export function scripted(steps) {
  const model = fakeModel();
  for (const step of steps) {
    const tool_calls = [step].flat().map((call) => ({ ...call, id: crypto.randomUUID() }));
    model.respond(new AIMessage({ content: '', tool_calls }));
  }
  return model.respond(new AIMessage('Done.'));
}

/** The tools' answers since the user's last message, without their lists of changed files. */
export function answersOf({ messages }) {
  const latest = messages.slice(messages.findLastIndex(({ type }) => type === 'human'));
  const answers = latest.filter(({ type }) => type === 'tool');
  return answers.map(({ text, content }) => (text ? text.replace(/\n\nFiles changed:(\n- .*)+/, '') : content));
}

export const ASK = { messages: [{ role: 'user', content: 'Go.' }] };

/** Each turn is a new agent with new middleware, as after a restart: only the checkpointer and the store last. */
export function conversation(options: { backend?; permissions?; [name: string]: unknown } = {}) {
  const [checkpointer, store] = [new MemorySaver(), new InMemoryStore()];
  const { backend, permissions } = options;
  return async (steps, config = {}) => {
    const middleware = [createMontyMiddleware(options)];
    const agent = createDeepAgent({ model: scripted(steps), backend, permissions, middleware, checkpointer, store });
    return answersOf(await agent.invoke(ASK, { configurable: { thread_id: 'main' }, ...config }));
  };
}

export function folder() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'monty-agents-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  return root;
}

/** Works through shell commands and uploads, as remote sandboxes do. */
export class LocalSandbox extends BaseSandbox {
  readonly id = 'local';
  readonly #shell: LocalShellBackend;
  constructor(rootDir: string, maxOutputBytes?: number) {
    super();
    this.#shell = new LocalShellBackend({ rootDir, maxOutputBytes, env: { PATH: process.env.PATH! } });
  }
  execute = (command) => this.#shell.execute(command);
  uploadFiles = (files) => this.#shell.uploadFiles(files);
  downloadFiles = (paths) => this.#shell.downloadFiles(paths);
}
