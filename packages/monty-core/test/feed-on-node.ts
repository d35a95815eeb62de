export interface NodeRequest {
  /** As numbers, since a browser command carries only JSON. */
  snapshot?: number[];
  /** For the call at which the snapshot is paused. */
  answer?: unknown;
  code: string;
  snapshotKey: string;
}

/** Goes on with a session on the native engine. Gives the text of the last value, unless the code pauses. */
export async function feedOnNode({ snapshot, answer, code, snapshotKey }: NodeRequest) {
  // Not at the top: the config file imports this one, and has to load before the package is built.
  const [{ MontyRepl }, { MontyNative }] = await Promise.all([
    import('@monty-sdk/core'),
    import('@monty-sdk/core/node'),
  ]);
  const platform = new MontyNative();
  try {
    const repl = new MontyRepl({ platform, snapshotKey });
    if (snapshot) await repl.restore(new Uint8Array(snapshot));
    await repl.pending()?.resume(answer);
    const step = await repl.feedStart(code);
    const repr = step.kind === 'done' && step.result.status === 'ok' ? step.result.repr : undefined;
    return { repr, snapshot: [...(await repl.snapshot())] };
  } finally {
    await platform.dispose();
  }
}
