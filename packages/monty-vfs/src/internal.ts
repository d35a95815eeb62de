// For the runtime. Users cannot import it, so it may change.
export { type Area, areasOf } from './areas.ts';
export { assertFileSystem, type Driver, fromDriver } from './driver.ts';
export { codeOf } from './fs-error.ts';
export { treeFs } from './memory/memory-fs.ts';
export { descendants, directoryNode, fileNode, MemoryTree } from './memory/memory-tree.ts';
export { compareText, isInside, joinPath, normalizePath } from './path.ts';
export { renameByCopying } from './rename.ts';
export { walk } from './tree.ts';
