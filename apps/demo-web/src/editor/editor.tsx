import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Workbench } from '../state/workbench.ts';

export function Editor({ bench, hidden }: { bench: Workbench; hidden: boolean }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const element = host.current!;
    // CodeMirror is half of the site's script, so the page shows, and the engine's download begins, without it.
    const mounted = import('./mount.ts').then(({ mountEditor }) => mountEditor(element, bench));
    return () => void mounted.then((unmount) => unmount());
  }, [bench]);

  return <div class="editor" ref={host} hidden={hidden} />;
}
