// For our other packages. Users cannot import it, so it may change.
export { assertFileSystem, type Driver, fromDriver } from './driver.ts';
export { codeOf, ignoring, toFsError } from './fs-error.ts';
export { Lock } from './lock.ts';
export { treeFs } from './memory/memory-fs.ts';
export { descendants, directoryNode, fileNode, MemoryTree } from './memory/memory-tree.ts';
export { isInside, joinPath, nameOf, normalizePath, parentOf, resolvePath, sortByName, splitPath } from './path.ts';
export { moveByCopying, planMove } from './rename.ts';
export { assertDirectory, makeDirectories, statIfExists, walk, type WalkEntry } from './tree.ts';
