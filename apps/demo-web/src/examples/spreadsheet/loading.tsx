import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatBytes, messageOf } from '../../ui/format.ts';
import { python } from './host.ts';

/** Starts CPython, which is why nothing of it is fetched until the example is chosen. */
export function Loading(): JSX.Element {
  const [[tone, text], setState] = useState(['busy', 'Loading CPython and pandas']);
  const [bytes, setBytes] = useState<Record<string, number>>({});

  useEffect(() => {
    python
      .warmUp({ onProgress: ({ name = '', loadedBytes }) => setBytes((all) => ({ ...all, [name]: loadedBytes })) })
      .then(
        () => setState(['good', 'CPython is ready']),
        (error: unknown) => setState(['bad', `CPython did not load, and Run tries again. ${messageOf(error)}`]),
      );
  }, []);

  return (
    <p class={`status loading ${tone}`}>
      <span role="status">{text}</span>
      {tone === 'busy' && formatBytes(Object.values(bytes).reduce((sum, each) => sum + each, 0))}
    </p>
  );
}
