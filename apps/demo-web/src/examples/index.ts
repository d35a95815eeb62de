import type { FileSystem, MontyRuntime } from 'monty-sdk';
import type { ComponentType } from 'preact';
import type { IconName } from '../ui/icon.tsx';
import { createRuntime as gather } from './gather/host.ts';
import { createRuntime as report } from './report/host.ts';
import sales from './report/sales.csv?raw';
import { createRuntime as runaway } from './runaway/host.ts';
import { createRuntime as spreadsheet } from './spreadsheet/host.ts';
import { Loading } from './spreadsheet/loading.tsx';
import { Board } from './game/board.tsx';
import { createRuntime as game } from './game/host.ts';
import { createRuntime as refund } from './refund/host.ts';

export type InspectorTab = 'Calls' | 'Variables' | 'Files' | 'What the model sees';

export interface Example {
  /** Its folder here, and its place in the address. */
  id: string;
  title: string;
  summary: string;
  icon: IconName;
  opensOn: InspectorTab;
  createRuntime: (fs: FileSystem) => MontyRuntime;
  /** Files that it starts with, by path. */
  samples?: Readonly<Record<string, string>>;
  /** Its script imports packages, which the type checker does not know. */
  usesPackages?: boolean;
  /** A part of the page that its script drives. */
  View?: ComponentType<{ runtime: MontyRuntime; isRunning: boolean }>;
}

const SOURCES = import.meta.glob<string>('./*/{main.py,host.ts}', { query: '?raw', import: 'default', eager: true });

export function sourceOf({ id }: Example, file: 'main.py' | 'host.ts'): string {
  return SOURCES[`./${id}/${file}`]!.replaceAll('\r\n', '\n');
}

export const EXAMPLES: readonly Example[] = [
  {
    id: 'gather',
    title: 'Tools, in parallel',
    summary: 'Seven calls, one model turn',
    icon: 'overlap',
    opensOn: 'Calls',
    createRuntime: gather,
  },
  {
    id: 'report',
    title: 'A CSV report',
    summary: 'open() and pathlib, on your files',
    icon: 'table',
    opensOn: 'Files',
    createRuntime: report,
    samples: { '/sales.csv': sales },
  },
  {
    id: 'spreadsheet',
    title: 'A spreadsheet',
    summary: 'pandas and charts, on CPython',
    icon: 'chart',
    opensOn: 'Files',
    createRuntime: spreadsheet,
    usesPackages: true,
    View: Loading,
  },
  {
    id: 'runaway',
    title: 'A runaway loop',
    summary: 'Stopped, and rolled back',
    icon: 'undo',
    opensOn: 'Variables',
    createRuntime: runaway,
  },
  {
    id: 'game',
    title: 'An event loop',
    summary: 'A script drives the page',
    icon: 'pointer',
    opensOn: 'Calls',
    createRuntime: game,
    View: Board,
  },
  {
    id: 'refund',
    title: 'A refund to approve',
    summary: 'The pause outlasts a reload',
    icon: 'pause',
    opensOn: 'Calls',
    createRuntime: refund,
  },
];
