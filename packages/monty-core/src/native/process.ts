import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { messageOf } from '@monty-sdk/base';
import type { BindingsListener, MontyCoreBindings } from '../pool/bindings.ts';
import { frame, FrameReader } from './frames.ts';
import { wakefulness } from './wakefulness.ts';

const OUT_OF_MEMORY = 65;
const MAX_STDERR_CHARS = 1000;
/** How a socket says that its other end closed with something still unread. */
const UNREAD = new Set(['EPIPE', 'ECONNRESET']);

export function connectProcess(
  executable: string,
  listener: BindingsListener,
  { args = [], cwd, env = {} }: { args?: string[]; cwd?: string; env?: Record<string, string> } = {},
): MontyCoreBindings & { pid: number | undefined } {
  // In a group of its own, a Ctrl-C is the host's to handle. The worker ends by itself when the host has gone.
  const child = spawn(executable, args, { cwd, env, detached: process.platform !== 'win32', windowsHide: true });
  // With no file descriptors left, there are no pipes, only an error.
  const pipes = [child.stdin, child.stdout, child.stderr].filter(Boolean) as Socket[];
  const { stayAwake, answered } = wakefulness();
  const frames = new FrameReader((event) => {
    answered();
    listener.event(event);
  });
  let stderr = '';
  let requestUnread = false;

  const gone = new Promise<void>((resolve) => {
    child.on('error', (error) => {
      listener.ended({ reason: error.message });
      resolve();
    });
    child.on('exit', () => resolve());
  });
  child.on('close', (code, signal) => {
    const how = signal ? `it was killed by ${signal}` : `it exited with code ${code}`;
    listener.ended({ reason: stderr.trim() || how, outOfMemory: code === OUT_OF_MEMORY, requestUnread });
  });
  for (const pipe of pipes) {
    pipe.on('error', (error: NodeJS.ErrnoException) => void (requestUnread ||= UNREAD.has(error.code ?? '')));
    // Bun's pipes have no `unref`, and follow the child's.
    pipe.unref?.();
  }
  child.unref();
  child.stderr?.on('data', (chunk: Buffer) => void (stderr = (stderr + chunk.toString()).slice(0, MAX_STDERR_CHARS)));
  child.stdout?.on('data', (chunk: Buffer) => {
    try {
      frames.push(chunk);
    } catch (error) {
      listener.ended({ reason: messageOf(error) });
    }
  });

  return {
    pid: child.pid,
    send(request, maxEventBytes) {
      frames.maxBytes = maxEventBytes;
      if (child.stdin?.writable) child.stdin.write(frame(request));
      else requestUnread = true;
      stayAwake();
    },
    kill() {
      child.ref();
      child.kill('SIGKILL');
      for (const pipe of pipes) pipe.destroy();
      return gone;
    },
  };
}
