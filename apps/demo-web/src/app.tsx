import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Example, EXAMPLES } from './examples/index.ts';
import { ExampleList } from './panels/example-list.tsx';
import { Inspector } from './panels/inspector.tsx';
import { Masthead } from './panels/masthead.tsx';
import { Output } from './panels/output.tsx';
import { Source } from './panels/source.tsx';
import { Workbench } from './state/workbench.ts';

/** Each example keeps its session while another is shown. */
const benches = new Map<Example, Workbench>();

const current = signal(benchInAddress());

addEventListener('hashchange', () => {
  current.value.stop();
  current.value = benchInAddress();
});

addEventListener('keydown', (event) => {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  void current.value.run();
});

function benchInAddress(): Workbench {
  const example = EXAMPLES.find(({ id }) => `#${id}` === location.hash) ?? EXAMPLES[0]!;
  if (!benches.has(example)) benches.set(example, new Workbench(example));
  return benches.get(example)!;
}

export function App(): JSX.Element {
  const bench = current.value;
  return (
    <>
      <Masthead />
      <ExampleList current={bench.example} />
      <main key={bench.example.id}>
        <Source bench={bench} />
        <Output bench={bench} />
        <Inspector bench={bench} />
      </main>
    </>
  );
}
