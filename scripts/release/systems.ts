// The systems that a release has native files for, and the checks that need none of them to run.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface System {
  /** Its folder in `dist/engine`. */
  name: string;
  /** The GitHub runner that builds and tries it. */
  runner: string;
  /** Linux builds run in a container, which settles the C library. */
  image?: string;
}

/** Node 20 itself needs no more than this, which AlmaLinux 8 has. */
const OLDEST_GLIBC_MINOR = 28;

export const SYSTEMS: readonly System[] = [
  { name: 'linux-x64', runner: 'ubuntu-24.04', image: 'almalinux:8' },
  { name: 'linux-arm64', runner: 'ubuntu-24.04-arm', image: 'almalinux:8' },
  { name: 'linux-x64-musl', runner: 'ubuntu-24.04', image: 'node:22-alpine' },
  { name: 'linux-arm64-musl', runner: 'ubuntu-24.04-arm', image: 'node:22-alpine' },
  { name: 'darwin-x64', runner: 'macos-15-intel' },
  { name: 'darwin-arm64', runner: 'macos-15' },
  { name: 'win32-x64', runner: 'windows-2022' },
];

export function filesOf(system: string): string[] {
  return [system.startsWith('win32') ? 'monty-worker.exe' : 'monty-worker', 'monty.node'];
}

/** The platform and the processor that an executable's header names, as Node calls them. */
function builtFor(file: Buffer): string {
  const named = (platform: string, machine: number, x64: number, arm64: number): string =>
    `${platform}-${{ [x64]: 'x64', [arm64]: 'arm64' }[machine] ?? 'unknown'}`;
  if (file.length < 256) return 'nothing';
  if (file.toString('latin1', 0, 4) === '\x7fELF') return named('linux', file.readUInt16LE(18), 0x3e, 0xb7);
  if (file.readUInt32LE(0) === 0xfeedfacf) return named('darwin', file.readUInt32LE(4), 0x1000007, 0x100000c);
  if (file.toString('latin1', 0, 2) !== 'MZ') return 'nothing';
  return named('win32', file.readUInt16LE(file.readUInt32LE(0x3c) + 4), 0x8664, 0xaa64);
}

function faultOf(path: string, system: string): string | undefined {
  if (!existsSync(path)) return 'is missing';
  const file = readFileSync(path);
  if (builtFor(file) !== system.replace('-musl', '')) return `is built for ${builtFor(file)}`;
  const minors = Array.from(file.toString('latin1').matchAll(/\0GLIBC_2\.(\d+)/g), ([, minor]) => Number(minor));
  const newest = Math.max(0, ...minors);
  const allowed = system.endsWith('-musl') ? 0 : OLDEST_GLIBC_MINOR;
  return newest > allowed ? `needs glibc 2.${newest}` : undefined;
}

/** What is wrong with the files that were gathered for a release, in a folder for each system. */
export function faultsIn(folder: string, systems: readonly string[]): string[] {
  return systems.flatMap((system) =>
    filesOf(system).flatMap((name) => {
      const fault = faultOf(join(folder, system, name), system);
      return fault ? [`${system}/${name} ${fault}.`] : [];
    }),
  );
}
