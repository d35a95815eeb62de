// The engine's build writes the code itself into `dist/engine`.
/** By the name of a module or a package: the source of each module in it. */
export const LOADERS: [name: string, load: () => Promise<{ default: Record<string, string> }>][];
