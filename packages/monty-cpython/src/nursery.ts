import { MontyError } from '@monty-sdk/base';
import { WorkerLost } from '@monty-sdk/core/for-engines';
import { Guest } from './confined.ts';
import { topOf } from './imports.ts';
import { once } from './once.ts';
import type { Packages } from './packages/packages.ts';
import type { Place } from './place.ts';
import { IMAGE, type Kit, OWN_FOLDER, RUNTIME_FILES } from './protocol.ts';

/**
 * What a spare loads while it waits, if they are installed. These take seconds to load, and most scripts start with
 * them.
 */
const WORTH_PRELOADING = ['numpy', 'pandas', 'openpyxl', 'matplotlib.pyplot'];
const MAX_START_RETRIES = 2;
const SPARE_IDLE_MS = 10 * 60_000;

/** By Pyodide's version. Each comes from a guest that never ran a script, so every platform can share it. */
const images = new Map<string, Uint8Array>();

interface Spare {
  ready: Promise<Guest>;
  isTaken: boolean;
  timer?: ReturnType<typeof setTimeout>;
}

/** Starts guests. It can keep one spare, which has loaded its libraries and has never run a script. */
export class Nursery {
  readonly #place: Place;
  readonly #packages: Packages;
  readonly #living = new Set<Guest>();
  readonly #kit = once(() => this.#makeKit());
  #spare: Spare | undefined;
  /**
   * The libraries' compiled bytecode. It comes only from a guest that has never run a script, so no session can affect
   * another through it.
   */
  #bytecode: Uint8Array | undefined;
  #hasAllBytecode = false;
  /** A program that needs one session should not pay for two. */
  #wantsSpare = false;
  #isDisposed = false;

  constructor(place: Place, packages: Packages) {
    this.#place = place;
    this.#packages = packages;
  }

  async warmUp(): Promise<void> {
    this.#wantsSpare = true;
    await this.#ensureSpare().ready;
  }

  /** A guest for one session. */
  async take(): Promise<Guest> {
    const spare = this.#spare;
    this.#spare = undefined;
    if (spare) spare.isTaken = true;
    clearTimeout(spare?.timer);
    const waiting = await spare?.ready.catch(() => undefined);
    const guest = waiting?.alive ? waiting : await this.#start();
    if (this.#wantsSpare && !this.#isDisposed) this.#ensureSpare();
    this.#wantsSpare = true;
    return guest;
  }

  async dispose(): Promise<void> {
    this.#isDisposed = true;
    clearTimeout(this.#spare?.timer);
    await Promise.all(Array.from(this.#living, (guest) => guest.kill(disposed())));
  }

  #ensureSpare(): Spare {
    if (this.#spare) return this.#spare;
    const forget = (): void => {
      if (this.#spare === spare) this.#spare = undefined;
    };
    const warm = async (guest: Guest): Promise<Guest> => {
      const { filesByModule } = await this.#packages.offer();
      const modules = WORTH_PRELOADING.filter((module) => filesByModule.has(topOf(module)));
      const isRecording = modules.length > 0 && !this.#hasAllBytecode;
      if (isRecording) await guest.command('record-bytecode', null);
      for (const module of modules) if (!spare.isTaken) await guest.preload(module);
      if (isRecording) {
        this.#bytecode = await guest.collect('give-bytecode');
        this.#hasAllBytecode = modules.every((module) => guest.preloaded.has(module));
      }
      if (!spare.isTaken) spare.timer = idleTimer(SPARE_IDLE_MS, () => (forget(), void guest.kill()));
      return guest;
    };
    const spare: Spare = { isTaken: false, ready: this.#start().then(warm) };
    spare.ready.catch(forget);
    return (this.#spare = spare);
  }

  /** A process can be killed from outside while it starts. */
  #start(retries: number = MAX_START_RETRIES): Promise<Guest> {
    return this.#startOnce().catch((error: unknown) => {
      const died = (error instanceof MontyError ? error.cause : error) instanceof WorkerLost;
      if (died && retries > 0) return this.#start(retries - 1);
      throw error;
    });
  }

  async #startOnce(): Promise<Guest> {
    const [kit, { filesByModule }] = await Promise.all([
      this.#kit(),
      this.#packages.offer(),
      this.#packages.fetchAll(),
    ]);
    const guest = await this.#launch(kit);
    await guest.command('wheels', filesByModule);
    if (this.#bytecode) await guest.command('take-bytecode', this.#bytecode);
    return guest;
  }

  async #launch(kit: Kit): Promise<Guest> {
    if (this.#isDisposed) throw disposed();
    for (const other of this.#living) if (!other.alive) this.#living.delete(other);
    const guest = new Guest(this.#packages);
    this.#living.add(guest);
    await guest.start(this.#place, kit);
    if (this.#isDisposed) throw disposed();
    return guest;
  }

  async #makeKit(): Promise<Kit> {
    const [{ SOURCES, WHEELS }, { lock }] = await Promise.all([import('./embedded.js'), this.#packages.offer()]);
    const encoder = new TextEncoder();
    const kit: Kit = new Map([['lock', encoder.encode(JSON.stringify({ info: lock.info, packages: {} }))]]);
    await Promise.all(RUNTIME_FILES.map(async (file) => kit.set(file, await this.#packages.readRuntime(file))));
    for (const [path, text] of Object.entries(SOURCES)) kit.set(`${OWN_FOLDER}/${path}`, encoder.encode(text));
    for (const [file, base64] of Object.entries(WHEELS)) {
      kit.set(
        `${OWN_FOLDER}/${file}`,
        Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
      );
    }
    const key = JSON.stringify([this.#place.version(), kit.get('pyodide.asm.wasm')!.length]);
    if (!images.has(key)) {
      const maker = await this.#launch(kit);
      images.set(key, await maker.takeImage().finally(() => maker.kill()));
    }
    return kit.set(IMAGE, images.get(key)!);
  }
}

/** It does not keep Node alive. */
export function idleTimer(ms: number, onIdle: () => void): ReturnType<typeof setTimeout> {
  const timer = setTimeout(onIdle, ms);
  timer.unref?.();
  return timer;
}

function disposed(): MontyError {
  return new MontyError('disposed', 'The platform has been disposed. Make a new one.');
}
