/** Outside Node there is no way to learn which address a request goes to. */
export const publicFetch: ((url: URL, init: RequestInit) => Promise<Response>) | undefined = undefined;
