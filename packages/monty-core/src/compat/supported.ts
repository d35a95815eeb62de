// The modules that a script can import. The type checker, hints, prompts and `docs/python.md` all follow these lists.
import { SUPPLIED_MODULES } from '../engine/python-names.js';

export const words = (text: string): readonly string[] => text.trim().split(/\s+/);

/** The engine's own modules. */
export const ENGINE_MODULES: readonly string[] = words(`
  asyncio base64 binascii bisect collections copy csv dataclasses datetime decimal functools hashlib itertools json math
  os pathlib random re sys time tomllib typing unicodedata`);

/** Every module that can be imported. */
export function importableModules(compat: boolean): string[] {
  return [...ENGINE_MODULES, ...(compat ? SUPPLIED_MODULES : [])].toSorted();
}

/** As a model is told of them: a package stands for the modules inside it. */
export function namedModules(compat: boolean): string {
  const all = importableModules(compat);
  return all.filter((name) => !all.some((other) => name.startsWith(`${other}.`))).join(', ');
}
