import type { JSX } from 'preact';
import { engine, loadEngine } from '../state/engine.ts';
import { switchTheme } from '../state/theme.ts';
import { formatBytes } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';

export function Masthead(): JSX.Element {
  return (
    <header class="masthead">
      <img src="./logo.svg" alt="" width="28" height="28" />
      <h1>monty-sdk</h1>
      <p class="tagline">Let a model write Python that calls your TypeScript. No container, and here, no server.</p>
      <EngineStatus />
      <button class="quiet" title="Light or dark" aria-label="Switch between light and dark" onClick={switchTheme}>
        <Icon name="theme" />
      </button>
    </header>
  );
}

function EngineStatus(): JSX.Element {
  const state = engine.value;
  if (state.phase === 'loading') {
    const { file, loadedBytes, totalBytes } = state.progress;
    const label = file === 'engine' ? 'Loading Python' : 'Loading the type checker';
    return (
      <div class="engine">
        <span class="status busy">
          <span role="status">{label}</span>
          {formatBytes(loadedBytes)}
        </span>
        {/* The key makes a new element, since one that has had a value cannot go back to having none. */}
        <progress key={!totalBytes} aria-label={label} {...(totalBytes && { value: loadedBytes, max: totalBytes })} />
      </div>
    );
  }
  return (
    <div class="engine">
      <span class={`status ${state.phase === 'ready' ? 'good' : 'bad'}`}>
        <span role="status">{state.phase === 'ready' ? 'Python is ready' : 'Python did not load'}</span>
      </span>
      {state.phase === 'failed' && <button onClick={() => void loadEngine()}>Try again</button>}
    </div>
  );
}
