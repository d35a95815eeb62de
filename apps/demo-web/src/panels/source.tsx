import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Editor } from '../editor/editor.tsx';
import { sourceOf } from '../examples/index.ts';
import type { Workbench } from '../state/workbench.ts';
import { counted } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { Listing } from '../ui/listing.tsx';
import { TabPanel, Tabs } from '../ui/tabs.tsx';

const TABS = [{ name: 'main.py' }, { name: 'host.ts' }] as const;
const RUN_KEYS = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘ Enter' : 'Ctrl Enter';

export function Source({ bench }: { bench: Workbench }): JSX.Element {
  const [tab, setTab] = useState<(typeof TABS)[number]['name']>('main.py');
  const isRunning = bench.isRunning.value;
  const script = sourceOf(bench.example, 'main.py');

  // A button that became `disabled` would drop the keyboard's focus.
  return (
    <section class="panel source" aria-label="Source">
      <div class="bar">
        <Tabs id="source" label="Source files" tabs={TABS} selected={tab} onSelect={setTab} />
        <div class="actions">
          {bench.code.value !== script && (
            <button
              class="quiet"
              title="Restore the example"
              aria-label="Restore the example"
              onClick={() => bench.edit(script)}
            >
              <Icon name="undo" />
            </button>
          )}
          <button aria-disabled={!isRunning} onClick={() => bench.stop()}>
            <Icon name="stop" />
            Stop
          </button>
          <button
            class="primary"
            aria-disabled={isRunning}
            aria-keyshortcuts="Control+Enter Meta+Enter"
            onClick={() => void bench.run()}
          >
            <Icon name="play" />
            Run
            <kbd class="keys" aria-hidden="true">
              {RUN_KEYS}
            </kbd>
          </button>
        </div>
      </div>
      <TabPanel id="source" class="body" selected={tab}>
        <Editor bench={bench} hidden={tab !== 'main.py'} />
        {tab === 'host.ts' && <Listing text={sourceOf(bench.example, 'host.ts')} language="typescript" />}
      </TabPanel>
      <div class="footnote">
        {tab === 'host.ts' ? 'The TypeScript that this page runs for the example.' : <CheckStatus bench={bench} />}
        {tab === 'main.py' && <span class="keys">Esc, then Tab, leaves the editor</span>}
      </div>
    </section>
  );
}

function CheckStatus({ bench }: { bench: Workbench }): JSX.Element {
  const diagnostics = bench.diagnostics.value;
  if (bench.example.usesPackages) return <span class="status">Code that uses packages is not type-checked</span>;
  if (!diagnostics) return <span class="status">Types not checked yet</span>;
  const first = diagnostics.find(({ severity }) => severity === 'error') ?? diagnostics[0];
  if (!first) return <span class="status good">Types check</span>;
  return (
    <span class={`status problem ${first.severity === 'error' ? 'bad' : 'warn'}`}>
      <span>
        {counted(diagnostics.length, 'problem')}. Line {first.line}: {first.message}
      </span>
    </span>
  );
}
