import { wellFormed } from '@monty-sdk/base';
import type { Output, Produced } from './output.ts';

export const MAX_OUTPUTS = 1000;
/** A paused run's outputs go into its snapshot. */
export const MAX_OUTPUT_BYTES: number = 32 * 1024 * 1024;

function sizeOf(output: Output): number {
  if (output.type === 'image') return output.bytes.length;
  return output.type === 'text' ? output.text.length : JSON.stringify(output).length;
}

/** The outputs of one run, within their limits. */
export class OutputLog {
  readonly outputs: Output[];
  dropped: number;
  #bytes: number;
  readonly #onAdd: (output: Output) => void;

  /** @param before What the run had produced when it paused. */
  constructor(onAdd: (output: Output) => void, before?: Produced) {
    this.outputs = [...(before?.outputs ?? [])];
    this.dropped = before?.outputsDropped ?? 0;
    this.#bytes = this.outputs.reduce((bytes, output) => bytes + sizeOf(output), 0);
    this.#onAdd = onAdd;
  }

  add(given: Output): void {
    const size = this.outputs.length < MAX_OUTPUTS ? sizeOf(given) : Infinity;
    if (this.#bytes + size > MAX_OUTPUT_BYTES) {
      this.dropped++;
      return;
    }
    const output = given.type === 'text' ? { ...given, text: wellFormed(given.text) } : given;
    this.#bytes += size;
    this.outputs.push(output);
    this.#onAdd(output);
  }
}
