/** A place in a queue. `before` is nothing if no one is ahead. */
export interface Turn {
  before: Promise<unknown> | undefined;
  leave(): void;
}

/** Lets calls act one at a time, in the order that they took their turns. */
export class Lane {
  private last: Promise<unknown> | undefined;
  private taken = 0;

  take(): Turn {
    const before = this.taken++ ? this.last : undefined;
    let leave!: () => void;
    const left = new Promise<void>((resolve) => (leave = resolve)).then(() => this.taken--);
    this.last = before ? before.then(() => left) : left;
    return { before, leave };
  }
}
