/** Loaded on first use, since most programs never need it. */
export const publicFetch: ((url: URL, init: RequestInit) => Promise<Response>) | undefined = async (url, init) =>
  (await import('./guarded-connections.node.ts')).guardedFetch(url, init);
