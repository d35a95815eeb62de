import { recall, remember } from './preferences.ts';

/** Until one is chosen, the style sheet follows the system. */
export function applyTheme(theme: string | undefined = recall('theme')): void {
  if (theme) document.documentElement.dataset.theme = theme;
}

export function switchTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const theme = (document.documentElement.dataset.theme ?? system) === 'dark' ? 'light' : 'dark';
  remember('theme', theme);
  applyTheme(theme);
}
