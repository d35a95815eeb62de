import { formatResult } from 'monty-sdk';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Workbench } from '../state/workbench.ts';
import { Listing } from '../ui/listing.tsx';
import { TabPanel, Tabs } from '../ui/tabs.tsx';

const TABS = [{ name: 'Prompt' }, { name: 'Stubs' }, { name: 'Schemas' }, { name: 'Result' }] as const;

type TabName = (typeof TABS)[number]['name'];

export function ModelView({ bench }: { bench: Workbench }): JSX.Element {
  const [tab, setTab] = useState<TabName>('Prompt');
  return (
    <div>
      <div class="model-bar">
        <Tabs id="model" label="Text for the model" tabs={TABS} selected={tab} onSelect={setTab} />
      </div>
      <TabPanel id="model" selected={tab}>
        <Text bench={bench} tab={tab} />
      </TabPanel>
    </div>
  );
}

function Text({ bench: { runtime, result }, tab }: { bench: Workbench; tab: TabName }): JSX.Element {
  if (tab === 'Prompt') return <Listing text={runtime.systemPrompt()} />;
  if (tab === 'Result') {
    return result.value ? (
      <Listing text={formatResult(result.value)} />
    ) : (
      <p class="empty">Run the script to see what goes back to the model.</p>
    );
  }
  if (runtime.schemas.length === 0) return <p class="empty">This example has no tools.</p>;
  if (tab === 'Stubs') return <Listing text={runtime.stubs()} language="python" />;
  return <Listing text={JSON.stringify(runtime.schemas, null, 2)} language="json" />;
}
