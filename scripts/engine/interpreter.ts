// Usage: npm run interpreter open|save. CONTRIBUTING.md describes the work between the two.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withTemporaryFolder } from '../files.ts';
import { announce, main, SetupError } from '../run.ts';
import {
  applyPatches,
  copyUpstream,
  git,
  isTreeOpen,
  mirror,
  OUR_FILES,
  PATCHES,
  refreshTree,
  TREE,
} from './interpreter-tree.ts';
import { CRATE_VERSION } from './upstream.ts';

const FEATURE = /^[a-z][a-z\d-]*$/;

function commit(tree: string, message: string): void {
  git(tree, ['add', '--all']);
  git(tree, ['commit', '--quiet', '--cleanup=whitespace', '--file=-'], message);
}

async function open(): Promise<void> {
  if (isTreeOpen()) throw new SetupError(`${TREE} is already open. Save it, or delete its .git to drop your changes.`);
  await refreshTree();
  await withTemporaryFolder(async (tree) => {
    await copyUpstream(tree);
    git(tree, ['init', '--quiet', '--initial-branch=patches', '--template=']);
    git(tree, ['config', 'user.name', 'monty-sdk']);
    git(tree, ['config', 'user.email', 'monty-sdk@localhost']);
    mkdirSync(join(tree, '.git/info'));
    writeFileSync(
      join(tree, '.git/info/exclude'),
      readdirSync(OUR_FILES)
        .map((name) => `/src/${name}\n`)
        .join(''),
    );
    commit(tree, `monty ${CRATE_VERSION}`);
    applyPatches(tree, (patch) => {
      const [reason] = readFileSync(join(PATCHES, patch), 'utf8').split(/^(?:diff --git|---) /m);
      commit(tree, `${patch.replace(/^\d+-|\.patch$/g, '')}\n\n${reason}`);
    });
    cpSync(join(tree, '.git'), join(TREE, '.git'), { recursive: true });
  });
  announce(`Edit ${TREE}, which has a commit for each patch. Then run \`npm run interpreter save\`.`);
}

function patchOf(revision: string, number: number): [name: string, text: string] {
  const show = (format: string): string => git(TREE, ['log', '-1', `--format=${format}`, revision]).trim();
  const [feature, reason] = [show('%s'), show('%b')];
  if (!FEATURE.test(feature) || !reason) {
    throw new SetupError(
      `The commit "${feature}" needs a subject such as "in-place-operators", and its reason below that.`,
    );
  }
  // Hashes would make every later patch of a file change with an earlier one.
  const diff = git(TREE, ['diff', '--unified=2', `${revision}^`, revision]).replaceAll(/^index \w+\.\.\w+.*\n/gm, '');
  return [`${String(number).padStart(2, '0')}-${feature}.patch`, `${reason}\n\n${diff}`];
}

async function save(): Promise<void> {
  if (!isTreeOpen()) throw new SetupError('The tree is not open. Run `npm run interpreter open` first.');
  const uncommitted = git(TREE, ['status', '--short']);
  if (uncommitted)
    throw new SetupError(`Commit these in ${TREE} first, each to the patch of its feature:\n${uncommitted}`);
  const revisions = git(TREE, ['rev-list', '--reverse', 'HEAD']).trim().split('\n').slice(1);
  const patches = revisions.map((revision, index) => patchOf(revision, index + 1));
  await withTemporaryFolder((folder) => {
    for (const [name, text] of patches) writeFileSync(join(folder, name), text);
    mirror(folder, PATCHES);
  });
  for (const name of readdirSync(OUR_FILES)) mirror(join(TREE, 'src', name), join(OUR_FILES, name));
  rmSync(join(TREE, '.git'), { recursive: true });
  announce(`Wrote ${patches.length} patches and our own files, and closed the tree.`);
}

await main(async () => {
  const command = new Map([
    ['open', open],
    ['save', save],
  ]).get(process.argv[2] ?? '');
  if (!command) throw new SetupError('Usage: npm run interpreter open|save');
  await command();
});
