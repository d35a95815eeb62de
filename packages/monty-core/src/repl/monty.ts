import { checkOptions, checkPythonName, invalidArgument } from '@monty-sdk/base';
import { defaultPlatform } from '../platform/default-platform.ts';
import { type MontyPlatform, openSession, PLATFORM_RULE, type TypeCheckOptions } from '../platform/platform.ts';
import type { Diagnostic, MontyResult } from '../run/results.ts';
import { DEFAULT_SETTINGS, mergeSettings, RUN_RULES, type RunOptions } from '../run/settings.ts';
import { checkOnce, type OneShot, oneShot, runOnce, startOnce } from '../session/one-shot.ts';
import type { MontyProgress } from '../session/progress.ts';
import { cleanSource } from '../source.ts';

export interface MontyOptions extends RunOptions {
  /** Default: `defaultPlatform()`. */
  platform?: MontyPlatform;
}

const MONTY_RULES = { ...RUN_RULES, platform: PLATFORM_RULE };

/**
 * A script to run any number of times, each in a new session.
 *
 * @example await new Monty('x * 2').run({ inputs: { x: 21 } });
 */
export class Monty {
  readonly #code: string;
  readonly #defaults: MontyOptions;
  readonly #inputNames: readonly string[];

  /** @param options The defaults of its runs. `inputs` may instead list the names that each run must give a value. */
  constructor(
    code: string,
    options: Omit<MontyOptions, 'inputs'> & { inputs?: MontyOptions['inputs'] | readonly string[] } = {},
  ) {
    const names: unknown = options?.inputs;
    this.#inputNames = Array.isArray(names) ? [...(names as string[])] : [];
    for (const name of this.#inputNames) checkPythonName(name, 'an input');
    const defaults = (Array.isArray(names) ? { ...options, inputs: undefined } : options) as MontyOptions;
    checkOptions(defaults, MONTY_RULES, 'Monty');
    mergeSettings(DEFAULT_SETTINGS, defaults);
    cleanSource(code);
    this.#code = code;
    this.#defaults = { ...defaults };
  }

  /** Runs code once. This resolves even if the script fails. */
  static async exec(code: string, options: MontyOptions = {}): Promise<MontyResult> {
    return runOnce(open([options], 'Monty.exec'), code);
  }

  /** Checks code without running it. */
  static async typeCheck(
    code: string,
    options: TypeCheckOptions & Pick<MontyOptions, 'platform'> = {},
  ): Promise<Diagnostic[]> {
    return checkOnce(open([options], 'Monty.typeCheck'), code);
  }

  async run(options: MontyOptions = {}): Promise<MontyResult> {
    return runOnce(this.#open(options, 'run'), this.#code);
  }

  /** Starts the script, for the caller to drive call by call. */
  async start(options: MontyOptions = {}): Promise<MontyProgress> {
    return startOnce(this.#open(options, 'start'), this.#code);
  }

  #open(options: MontyOptions, owner: string): OneShot {
    checkOptions(options, MONTY_RULES, owner);
    const missing = this.#inputNames.filter((name) => !Object.hasOwn(options.inputs ?? {}, name));
    if (missing.length > 0) {
      const example = `${owner}({ inputs: { ${missing[0]}: … } })`;
      throw invalidArgument(`The script needs a value for ${missing.join(', ')}, as in ${example}.`);
    }
    return open([this.#defaults, options], owner);
  }
}

/** Later options override earlier ones. */
function open(layers: MontyOptions[], owner: string): OneShot {
  checkOptions(layers.at(-1), MONTY_RULES, owner);
  const platform = layers.findLast((layer) => layer.platform)?.platform ?? defaultPlatform();
  return oneShot(openSession(platform, 'one-run'), layers);
}
