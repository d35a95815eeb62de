// This file sits at the top of `dist`, so that the path to `engine` is the same after bundling.
import { createGlue as checker } from './engine/checker-glue.js';
import { createGlue as interpreter } from './engine/interpreter-glue.js';
import type { Glue, WasmPart } from './wasm/instance.ts';

export const GLUE: Record<WasmPart, () => Glue> = { interpreter, checker };
