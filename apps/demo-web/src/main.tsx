import './no-eval.ts';
import { render } from 'preact';
import { App } from './app.tsx';
import { loadEngine } from './state/engine.ts';
import { refreshFiles } from './state/files.ts';
import { applyTheme } from './state/theme.ts';

applyTheme();
render(<App />, document.getElementById('app')!);
void loadEngine();
void refreshFiles();
