import type { Raised, Reply } from '@monty-sdk/core/for-engines';

const NO_NETWORK = 'No module reaches the network. Call a host function, if one fetches.';
const NETWORK_MODULES = new Set(['aiohttp', 'httpx', 'requests', 'ssl', '_ssl', 'urllib3']);

export function missingModule({ type, message }: Raised): string | undefined {
  return type === 'ModuleNotFoundError' ? /'([\w.]+)'/.exec(message)?.[1] : undefined;
}

export function packagesHint(packages: readonly string[]): string {
  const also = packages.length > 0 ? `, and these packages: ${packages.join(', ')}` : '';
  return `Nothing can be installed. There is the standard library${also}.`;
}

function hintFor(exception: Raised, packages: readonly string[]): string | undefined {
  const { type, message } = exception;
  if (NETWORK_MODULES.has(missingModule(exception) ?? '') || type === 'URLError') return NO_NETWORK;
  // pandas turns a missing optional package into a plain `ImportError`, and says to use pip.
  if (type === 'ModuleNotFoundError' || (type === 'ImportError' && /\bpip\b/.test(message)))
    return packagesHint(packages);
  if (type === 'UnicodeDecodeError') return "The text is in another encoding. Try encoding='cp1252', or 'utf-16'.";
  if (message === "can't start new thread")
    return 'There are no threads. Use a loop, or `asyncio.gather` to overlap host functions.';
  if (type === 'EOFError' && message.includes('reading a line'))
    return 'Nobody can be asked. Put the value in the script.';
  return undefined;
}

/** Says what to write instead, for what CPython cannot do here. */
export function withHint(reply: Reply, packages: readonly string[]): Reply {
  if (reply.body.kind === 'raised') reply.body.exception.hint ??= hintFor(reply.body.exception, packages);
  return reply;
}
