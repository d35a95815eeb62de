import { messageOf, MontyError } from '@monty-sdk/base';
import type { LoadProgress } from '@monty-sdk/core';
import { once } from '../once.ts';
import type { CPythonOptions } from '../options.ts';
import type { OnBytes, Place } from '../place.ts';
import { catalogOf, type Lock, nameOfFile, normalName, type Wheel } from './catalog.ts';
import { download, sha256, urlIn } from './download.ts';
import { modulesIn } from './zip.ts';

/** What scripts may import. */
export interface Offer {
  lock: Lock;
  wheels: Wheel[];
  /** The files that each top-level module needs. */
  filesByModule: Map<string, string[]>;
}

const isWheel = (file: string): boolean => file.endsWith('.whl');

/** Works out which wheels the options ask for, and gets them. Only the host does this, and never for a script's say-so. */
export class Packages {
  readonly listeners: Set<(progress: LoadProgress) => void> = new Set();
  readonly offer: () => Promise<Offer> = once(() => this.#resolve());
  /** Resolves when every wheel that was asked for is at hand. @throws MontyError `missing-dependency` */
  readonly fetchAll: () => Promise<void> = once(async () => {
    if (this.#asked) await Promise.all((await this.offer()).wheels.map((wheel) => this.#bytesOf(wheel)));
  });
  readonly #place: Place;
  readonly #asked: readonly string[] | undefined;
  readonly #mirror: CPythonOptions['mirror'];
  /** Those that have been checked. They are kept, so that what was checked is what runs. */
  readonly #checked = new Map<string, () => Promise<Uint8Array>>();
  #names: readonly string[] | undefined;

  constructor(place: Place, { packages, mirror }: CPythonOptions) {
    this.#place = place;
    this.#names = this.#asked = packages && [...packages];
    this.#mirror = mirror;
  }

  /** What a model is told that it can import. */
  get names(): readonly string[] {
    return (this.#names ??= [...new Set(this.#place.folder.list()?.filter(isWheel).map(nameOfFile))].sort());
  }

  /** Gives nothing for a file that is not on offer. */
  async read(file: string): Promise<Uint8Array | undefined> {
    const wheel = (await this.offer()).wheels.find((each) => each.file === file);
    return wheel && this.#bytesOf(wheel);
  }

  readRuntime(file: string): Promise<Uint8Array> {
    return this.#place.readRuntime(file, this.#reporter(file));
  }

  #reporter(name: string): OnBytes {
    return (loadedBytes, totalBytes) => {
      for (const listener of this.listeners) listener({ file: 'engine', name, loadedBytes, totalBytes });
    };
  }

  async #resolve(): Promise<Offer> {
    const lock = JSON.parse(new TextDecoder().decode(await this.readRuntime('pyodide-lock.json'))) as Lock;
    const catalog = catalogOf(lock, this.#place.version());
    const held = this.#place.folder.list() ?? [];
    const chosen = new Map<string, Wheel>();
    const choose = async (name: string): Promise<void> => {
      if (chosen.has(name)) return;
      const listed = catalog.get(name);
      const own = held.find((file) => isWheel(file) && nameOfFile(file) === name);
      const isAtHand = listed && (this.#asked || held.includes(listed.file));
      const wheel = isAtHand ? listed : own && (await this.#describe(own, listed?.depends ?? []));
      if (!wheel && this.#asked) throw this.#unknown(name);
      if (!wheel) return;
      chosen.set(name, this.#asked ? wheel : { ...wheel, source: undefined });
      for (const dependency of wheel.depends) await choose(dependency);
    };
    for (const name of this.names) await choose(normalName(name));
    const filesByModule = new Map<string, string[]>();
    for (const { file, modules, depends } of chosen.values()) {
      // No import would ever ask for a shared library.
      const libraries = depends.flatMap((name) => chosen.get(name)?.file ?? []).filter((other) => !isWheel(other));
      for (const module of modules.map((dotted) => dotted.split('.')[0]!)) {
        filesByModule.set(module, [...(filesByModule.get(module) ?? []), ...libraries, file]);
      }
    }
    return { lock, wheels: [...chosen.values()], filesByModule };
  }

  async #describe(file: string, depends: readonly string[]): Promise<Wheel> {
    const bytes = await this.#bytesOf({ file, depends, modules: [] });
    try {
      return { file, depends, modules: modulesIn(bytes) };
    } catch (cause) {
      const message = `${file} in ${this.#place.folder.location} is no wheel, or is damaged. Replace it or remove it.`;
      throw new MontyError('missing-dependency', message, { cause });
    }
  }

  #unknown(name: string): MontyError {
    const command = `pip download --only-binary=:all: --dest "${this.#place.folder.location}" ${name}`;
    return new MontyError(
      'missing-dependency',
      `Pyodide ${this.#place.version()} has no package called ${name}. If it is plain Python, run \`${command}\`, and list what it depends on in \`packages\` too.`,
    );
  }

  #bytesOf(wheel: Wheel): Promise<Uint8Array> {
    const load = this.#checked.get(wheel.file) ?? once(() => this.#load(wheel));
    this.#checked.set(wheel.file, load);
    return load();
  }

  async #load({ file, source }: Wheel): Promise<Uint8Array> {
    const { folder } = this.#place;
    const held = await folder.read(file, this.#reporter(file));
    if (held && (!source || (await sha256(held)) === source.sha256)) return held;
    if (!source) throw new MontyError('missing-dependency', `${file} is no longer in ${folder.location}. Put it back.`);
    const url = this.#mirror ? urlIn(this.#mirror, file) : source.url;
    try {
      const bytes = await download(url, this.#reporter(file));
      if ((await sha256(bytes)) !== source.sha256) throw new Error('its SHA-256 hash is not the expected one');
      await folder.keep(file, bytes);
      return bytes;
    } catch (cause) {
      const state = held ? `has the wrong hash for Pyodide ${this.#place.version()}` : 'is missing';
      const reason = messageOf(cause instanceof TypeError ? (cause.cause ?? cause) : cause);
      const command = `curl --fail --location --create-dirs --output "${folder.location}/${file}" ${source.url}`;
      const message = `${file} ${state}, and could not be fetched from ${url}: ${reason}. Where there is a network, run \`${command}\`.`;
      throw new MontyError('missing-dependency', message, { cause });
    }
  }
}
