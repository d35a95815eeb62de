interface Link<T> {
  item: T;
  previous: Link<T> | undefined;
  next: Link<T> | undefined;
  queued: boolean;
}

/** First in, first out, where any item can also leave early. Every operation takes constant time. */
export class Queue<T> {
  size: number = 0;
  #first: Link<T> | undefined;
  #last: Link<T> | undefined;

  /** Gives a function that takes the item out again, if it is still there. */
  push(item: T): () => void {
    const link: Link<T> = { item, previous: this.#last, next: undefined, queued: true };
    if (this.#last) this.#last.next = link;
    else this.#first = link;
    this.#last = link;
    this.size++;
    return () => this.#remove(link);
  }

  get first(): T | undefined {
    return this.#first?.item;
  }

  shift(): T | undefined {
    const link = this.#first;
    if (link) this.#remove(link);
    return link?.item;
  }

  #remove(link: Link<T>): void {
    if (!link.queued) return;
    if (link.previous) link.previous.next = link.next;
    else this.#first = link.next;
    if (link.next) link.next.previous = link.previous;
    else this.#last = link.previous;
    link.queued = false;
    link.previous = link.next = undefined;
    this.size--;
  }
}
