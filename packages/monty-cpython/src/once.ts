/** Does the work when first asked, and shares its result. Work that failed is tried again. */
export function once<T>(work: () => Promise<T>): () => Promise<T> {
  let shared: Promise<T> | undefined;
  return () =>
    (shared ??= work().catch((error: unknown) => {
      shared = undefined;
      throw error;
    }));
}
