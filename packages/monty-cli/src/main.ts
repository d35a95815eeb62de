#!/usr/bin/env node
import manifest from '../package.json' with { type: 'json' };
import { type Flags, parseArguments } from './arguments.ts';
import { EXIT, exitCodeOfError, usageError } from './exit.ts';
import { HELP } from './help.ts';
import { flushOutput, sendConsoleToStderr, showFailure, write } from './output.ts';
import { abandon, stopped } from './stop.ts';

/** Gives the exit code. */
type Command = (flags: Flags, files: string[]) => Promise<number>;

/** Each is loaded only when it is used, to start quickly. */
const COMMANDS = new Map<string, { maxFiles: number; load: () => Promise<Command> }>([
  ['run', { maxFiles: 1, load: async () => (await import('./commands/run.ts')).run }],
  ['repl', { maxFiles: 0, load: async () => (await import('./commands/repl.ts')).repl }],
  ['check', { maxFiles: Infinity, load: async () => (await import('./commands/check.ts')).check }],
  ['mcp', { maxFiles: 0, load: async () => (await import('./commands/mcp.ts')).mcp }],
]);

const args = process.argv.slice(2);

async function main(): Promise<number> {
  const { command: name, files, flags, help, version } = parseArguments(args);
  if (help || version || name === 'help') {
    write('stdout', version ? `${manifest.version}\n` : HELP);
    return EXIT.ok;
  }
  if (name === undefined) {
    write('stderr', HELP);
    return EXIT.usage;
  }
  const command = COMMANDS.get(name);
  if (!command) {
    const advice = name.endsWith('.py')
      ? `Try: monty-sdk run ${name}`
      : `There are: ${[...COMMANDS.keys()].join(', ')}.`;
    throw usageError(`There is no command called "${name}". ${advice}`);
  }
  if (files.length > command.maxFiles) {
    const takes =
      command.maxFiles === 0
        ? 'takes no file'
        : 'takes one file. Quote a path with spaces, and pass values with --input';
    throw usageError(`Unexpected argument "${files[command.maxFiles]}": ${name} ${takes}.`);
  }
  if (flags.outputs !== undefined && name !== 'run' && name !== 'repl') {
    throw usageError('--outputs works only with run and repl.');
  }
  return (await command.load())(flags, files);
}

function report(error: unknown): number {
  showFailure(error, args.includes('--json'));
  return exitCodeOfError(error);
}

/** Does not wait for the event loop to empty, since an extension may have left a timer or a connection open. */
async function exit(code: number): Promise<void> {
  await flushOutput();
  process.exit(stopped.aborted ? (stopped.reason as number) : code);
}

sendConsoleToStderr();
process.on('uncaughtException', (error) => void exit(report(error)));
for (const stream of [process.stdout, process.stderr]) stream.on('error', abandon);
await exit(await main().catch(report));
