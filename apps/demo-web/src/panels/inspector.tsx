import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { InspectorTab } from '../examples/index.ts';
import { addFiles, files } from '../state/files.ts';
import type { Workbench } from '../state/workbench.ts';
import { TabPanel, Tabs } from '../ui/tabs.tsx';
import { Files } from './files.tsx';
import { ModelView } from './model-view.tsx';
import { Timeline } from './timeline.tsx';
import { Variables } from './variables.tsx';

export function Inspector({ bench }: { bench: Workbench }): JSX.Element {
  const [tab, setTab] = useState<InspectorTab>(bench.example.opensOn);
  const isDragging = useFileDrop(() => setTab('Files'));
  const tabs: { name: InspectorTab; count?: number }[] = [
    { name: 'Calls', count: bench.log.callCount.value },
    { name: 'Variables', count: bench.variables.value.length },
    { name: 'Files', count: files.value.length },
    { name: 'What the model sees' },
  ];
  return (
    <section class={`panel ${isDragging ? 'dragging' : ''}`} aria-label="Inspector">
      <div class="bar">
        <Tabs id="inspector" label="Inspector" tabs={tabs} selected={tab} onSelect={setTab} />
      </div>
      <TabPanel key={tab} id="inspector" class="body" selected={tab}>
        {tab === 'Calls' && <Timeline log={bench.log} />}
        {tab === 'Variables' && <Variables bench={bench} />}
        {tab === 'Files' && <Files />}
        {tab === 'What the model sees' && <ModelView bench={bench} />}
      </TabPanel>
    </section>
  );
}

/** Takes files dropped anywhere on the page, since on a near miss the browser would leave the page to show them. */
function useFileDrop(showFiles: () => void): boolean {
  const [isDragging, setDragging] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      setDragging(event.type === 'dragover');
      showFiles();
      if (event.type === 'drop') void addFiles(Array.from(event.dataTransfer.files));
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, onDrag, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return isDragging;
}
