import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cargoOutput } from './cargo.ts';

interface Crate {
  id: string;
  name: string;
  version: string;
  license: string | null;
  authors: string[];
  repository: string | null;
  /** None for our own, and for the makers' `monty`, which we build with our patches. */
  source: string | null;
  manifest_path: string;
}

interface Metadata {
  packages: Crate[];
  resolve: { nodes: { id: string; deps: { pkg: string; dep_kinds: { kind: string | null }[] }[] }[] };
}

const SHIPPED = ['monty-worker', 'monty-addon', 'monty-wasm', 'monty-checker'];
const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice|unlicense)[^/]*(?<!\.(rs|py|toml))$/i;
const RULE = `\n\n${'='.repeat(100)}\n`;

const HEADING = `The engine files beside this one are built from the Rust standard library (MIT OR Apache-2.0) and, depending
on the system, the crates below. They include the IANA time zone database (public domain) and type stubs from
typeshed (Apache-2.0). The crates are listed first, and the licence texts that they carry follow.`;

const CPYTHON = `The engine also includes modules from the standard library of CPython 3.14, and tables made from its codecs.
We removed their docstrings, comments and the parts that need an operating system, and changed a few lines to fit the interpreter.

${readFileSync(new URL('../python/CPYTHON-LICENSE.txt', import.meta.url), 'utf8').trim()}`;

function compiledIn({ packages, resolve }: Metadata): Crate[] {
  const reached = new Set(packages.filter(({ name }) => SHIPPED.includes(name)).map(({ id }) => id));
  for (const id of reached) {
    for (const { pkg, dep_kinds: kinds } of resolve.nodes.find((node) => node.id === id)!.deps) {
      if (kinds.some(({ kind }) => kind === null)) reached.add(pkg);
    }
  }
  return packages.filter(({ id, name, source }) => reached.has(id) && (source !== null || name === 'monty'));
}

/** At any depth, for the sake of vendored C code and data. */
function licenceTexts(crate: Crate): string[] {
  return readdirSync(dirname(crate.manifest_path), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8').replaceAll('\r', '').trim());
}

export async function writeNotices(path: string): Promise<void> {
  const crates = compiledIn(
    JSON.parse(await cargoOutput(['metadata', '--locked', '--format-version', '1'])) as Metadata,
  );
  const holders = new Map<string, Set<string>>();
  for (const crate of crates) {
    for (const text of licenceTexts(crate)) holders.set(text, (holders.get(text) ?? new Set<string>()).add(crate.name));
  }
  const list = crates.map(({ name, version, license, authors, repository }) =>
    [`${name} ${version}`, license, authors.join(', '), repository].filter(Boolean).join(' | '),
  );
  const texts = Array.from(holders, ([text, names]) => `${[...names].join(', ')}\n\n${text}`);
  writeFileSync(path, `${[HEADING, list.join('\n'), ...texts, CPYTHON].join(RULE)}\n`);
}
