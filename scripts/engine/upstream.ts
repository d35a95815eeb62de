import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { withTemporaryFolder } from '../files.ts';
import { CACHE, ENGINE_SOURCE } from '../paths.ts';
import { SetupError } from '../run.ts';
import { toolchainOutput } from './toolchain.ts';

export const CRATE_VERSION = '1.4.0';
const CRATE_SHA256 = 'b7d354901f6d6655e6bc3826f31c035417025253d7c3f7b3ef1519f681dd3469';

const MANIFEST = `[package]
name = "fetch"
edition = "2024"
[lib]
path = "lib.rs"
[dependencies]
monty = "=${CRATE_VERSION}"
[workspace]
`;

/** Our workspace holds the patched crate, so a project that wants only the makers' has Cargo download it. */
function unpack(): Promise<string> {
  return withTemporaryFolder(async (project) => {
    writeFileSync(join(project, 'Cargo.toml'), MANIFEST);
    writeFileSync(join(project, 'lib.rs'), '');
    // With our versions to start from, Cargo downloads nothing else that the build will not use.
    copyFileSync(join(ENGINE_SOURCE, 'Cargo.lock'), join(project, 'Cargo.lock'));
    const metadata = await toolchainOutput('cargo', ['metadata', '--quiet', '--format-version', '1'], project);
    // Cargo has checked the download against the sum that it wrote here.
    if (!readFileSync(join(project, 'Cargo.lock'), 'utf8').includes(`checksum = "${CRATE_SHA256}"`)) {
      throw new SetupError(`The monty ${CRATE_VERSION} that Cargo downloaded does not have the pinned checksum.`);
    }
    const { packages } = JSON.parse(metadata) as { packages: { name: string; manifest_path: string }[] };
    return dirname(packages.find(({ name }) => name === 'monty')!.manifest_path);
  });
}

/** Where Cargo has unpacked the makers' crate, as they published it. */
export async function upstreamCrate(): Promise<string> {
  const note = join(CACHE, `monty-${CRATE_SHA256.slice(0, 16)}.path`);
  if (!existsSync(note) || !existsSync(readFileSync(note, 'utf8'))) {
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(note, await unpack());
  }
  return readFileSync(note, 'utf8');
}
