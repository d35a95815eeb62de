import type { ComponentChild, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Language } from './colour.tsx';

/** Text to read. Code gets its colours once the parsers have loaded. */
export function Listing({ text, language }: { text: string; language?: Language }): JSX.Element {
  const [latest, setLatest] = useState<{ text: string; parts: ComponentChild[] }>();
  useEffect(() => {
    if (language)
      void import('./colour.tsx').then(({ coloured }) => setLatest({ text, parts: coloured(text, language) }));
  }, [text, language]);
  return <pre class="listing">{latest?.text === text ? latest.parts : text}</pre>;
}
