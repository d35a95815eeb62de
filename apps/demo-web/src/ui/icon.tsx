import type { JSX } from 'preact';

const PATHS = {
  play: 'M7 4.5v15l12-7.5z',
  stop: 'M6 6h12v12H6z',
  undo: 'M4 4v6h6M4.5 10a8 8 0 1 1 .5 6',
  theme: 'M20.5 14A9 9 0 1 1 10 3.5a7.5 7.5 0 0 0 10.5 10.5z',
  download: 'M12 4v11m-5-4 5 5 5-5M5 20h14',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  overlap: 'M3 6h11M7 12h14M7 18h9',
  table: 'M4 4h16v16H4zM4 10h16M10 4v16',
  chart: 'M4 4v16h16M9 16v-5M14 16V7M19 16v-3',
  pointer: 'M5 4l14 6-6 3-3 6z',
  pause: 'M8 5v14M16 5v14',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
