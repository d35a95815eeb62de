import { type ApprovalRequest, toJson } from 'monty-sdk';

export function formatMs(ms: number): string {
  if (ms < 1) return '<1 ms';
  return ms < 999.5 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatRequest({ name, args }: ApprovalRequest): string {
  const keywords = Object.entries(args).map(([key, value]) => `${key}=${JSON.stringify(toJson(value))}`);
  return `${name}(${keywords.join(', ')})`;
}

export function formatCall({ name, args }: { name: string; args: string }): string {
  return `${name}(${args})`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
