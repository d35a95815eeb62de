// At the top of `dist`, where the path to `engine` is the same in a bundle.
import { createGlue as checker } from './engine/checker-glue.js';
import { createGlue as interpreter } from './engine/interpreter-glue.js';
import type { Glue, WasmPart } from './wasm/instance.ts';

export const GLUE: Record<WasmPart, () => Glue> = { interpreter, checker };
