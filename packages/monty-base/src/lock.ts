interface Waiting {
  signal?: AbortSignal | undefined;
}

interface Waiter {
  exclusive: boolean;
  /** Undefined once the waiter has given up. */
  admit: (() => void) | undefined;
  next?: Waiter;
}

/** Admits tasks in the order in which they came. One that is still waiting leaves when its signal aborts. */
export class Lock {
  #running = 0;
  #heldExclusively = false;
  #first: Waiter | undefined;
  #last: Waiter | undefined;

  /** Runs `task` alone. */
  exclusive<T>(options: Waiting, task: () => Promise<T>): Promise<T> {
    return this.#run(true, options.signal, task);
  }

  /** Runs `task` beside other shared tasks. */
  shared<T>(options: Waiting, task: () => Promise<T>): Promise<T> {
    return this.#run(false, options.signal, task);
  }

  async #run<T>(exclusive: boolean, signal: AbortSignal | undefined, task: () => Promise<T>): Promise<T> {
    signal?.throwIfAborted();
    if (this.#first || !this.#tryEnter(exclusive)) await this.#wait(exclusive, signal);
    try {
      return await task();
    } finally {
      this.#running--;
      this.#admitWaiters();
    }
  }

  #tryEnter(exclusive: boolean): boolean {
    if (this.#running > 0 && (exclusive || this.#heldExclusively)) return false;
    this.#running++;
    this.#heldExclusively = exclusive;
    return true;
  }

  #wait(exclusive: boolean, signal: AbortSignal | undefined): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        waiter.admit = undefined;
        reject(signal?.reason);
        this.#admitWaiters();
      };
      const waiter: Waiter = {
        exclusive,
        admit() {
          signal?.removeEventListener('abort', leave);
          resolve();
        },
      };
      signal?.addEventListener('abort', leave, { once: true });
      if (this.#last) this.#last.next = waiter;
      else this.#first = waiter;
      this.#last = waiter;
    });
  }

  #admitWaiters(): void {
    for (; this.#first; this.#first = this.#first.next) {
      if (this.#first.admit && !this.#tryEnter(this.#first.exclusive)) return;
      this.#first.admit?.();
    }
    this.#last = undefined;
  }
}
