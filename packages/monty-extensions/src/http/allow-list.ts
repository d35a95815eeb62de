import { invalid } from '../set-up.ts';

/** Some servers decode a path once or twice before they resolve it, and some cut a name at `;` or a NUL. */
const ESCAPE = /%(?:25)*(2e|2f|5c|3b|00)/gi;
const CLIMB = /[/\\]\.\.(?:[/\\;\0]|$)/;

export function parseHttpUrl(text: string, base?: URL): URL | undefined {
  try {
    const url = new URL(text, base);
    return url.protocol === 'https:' || url.protocol === 'http:' ? url : undefined;
  } catch {
    return undefined;
  }
}

/** A prefix ends at a whole name: `/v1` covers `/v1` and `/v1/users`, but not `/v10`. */
export function allowList(entries: readonly unknown[]): (url: URL) => boolean {
  const prefixes = entries.map(parsePrefix);
  return ({ origin, pathname }) =>
    prefixes.some((prefix) => {
      if (prefix.origin !== origin) return false;
      if (prefix.pathname === '/' || prefix.pathname === pathname) return true;
      return pathname.startsWith(prefix.pathname.replace(/\/?$/, '/')) && !mayClimb(pathname);
    });
}

export function mayClimb(pathname: string): boolean {
  return CLIMB.test(pathname.replace(ESCAPE, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16))));
}

function parsePrefix(entry: unknown, index: number): URL {
  const url = typeof entry === 'string' && !entry.includes('*') ? parseHttpUrl(entry) : undefined;
  if (url && url.href === url.origin + url.pathname) return url;
  // The entry is not quoted, since it may hold a password.
  const form = 'an origin or a URL prefix, such as "https://api.example.com/v1", with no wildcard, user or query';
  throw invalid(`allow[${index}] of http must be ${form}.`);
}
