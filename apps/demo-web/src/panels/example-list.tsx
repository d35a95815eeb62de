import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Example, EXAMPLES } from '../examples/index.ts';
import { Icon } from '../ui/icon.tsx';

export function ExampleList({ current }: { current: Example }): JSX.Element {
  const list = useRef<HTMLElement>(null);

  // On a phone the list scrolls sideways. `scrollIntoView` would also move where the Tab key starts.
  useEffect(() => {
    const link = list.current!.querySelector<HTMLElement>('[aria-current=page]')!;
    list.current!.scrollLeft = link.offsetLeft + (link.offsetWidth - innerWidth) / 2;
  }, [current]);

  return (
    <nav class="examples" aria-label="Examples" ref={list}>
      {EXAMPLES.map(({ id, title, summary, icon }) => (
        <a key={id} href={`#${id}`} aria-current={id === current.id ? 'page' : undefined}>
          <Icon name={icon} />
          {title}
          <small>{summary}</small>
        </a>
      ))}
    </nav>
  );
}
