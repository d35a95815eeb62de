import { formatResult } from 'monty-sdk';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Workbench } from '../state/workbench.ts';
import type { Language } from '../ui/colour.tsx';
import { CopyButton } from '../ui/copy-button.tsx';
import { Listing } from '../ui/listing.tsx';
import { TabPanel, Tabs } from '../ui/tabs.tsx';

const TABS = [{ name: 'Prompt' }, { name: 'Stubs' }, { name: 'Schemas' }, { name: 'Result' }] as const;

type TabName = (typeof TABS)[number]['name'];

export function ModelView({ bench }: { bench: Workbench }): JSX.Element {
  const [tab, setTab] = useState<TabName>('Prompt');
  const listing = listingOf(bench, tab);
  const whyEmpty =
    tab === 'Result' ? 'Run the script to see what goes back to the model.' : 'This example has no tools.';
  return (
    <div>
      <div class="model-bar">
        <Tabs id="model" label="Text for the model" tabs={TABS} selected={tab} onSelect={setTab} />
        {listing && <CopyButton key={tab} text={listing.text} />}
      </div>
      <TabPanel id="model" selected={tab}>
        {listing ? <Listing {...listing} /> : <p class="empty">{whyEmpty}</p>}
      </TabPanel>
    </div>
  );
}

function listingOf({ runtime, result }: Workbench, tab: TabName): { text: string; language?: Language } | undefined {
  if (tab === 'Prompt') return { text: runtime.systemPrompt() };
  if (tab === 'Result') return result.value && { text: formatResult(result.value) };
  if (runtime.schemas.length === 0) return undefined;
  if (tab === 'Stubs') return { text: runtime.stubs(), language: 'python' };
  return { text: JSON.stringify(runtime.schemas, null, 2), language: 'json' };
}
