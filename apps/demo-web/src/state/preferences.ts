const PREFIX = 'playground:';

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Undefined if nothing is there, or something that is no JSON. */
export function recallJson<T>(key: string): T | undefined {
  try {
    return JSON.parse(recall(key) ?? '') as T;
  } catch {
    return undefined;
  }
}

/** Tells whether it was stored. */
export function remember(key: string, value: string | undefined): boolean {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    // Storage is blocked or full. The page works without it, until it is reloaded.
    return false;
  }
}
