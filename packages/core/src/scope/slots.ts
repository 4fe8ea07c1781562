/** Lets a fixed number of jobs run at once, in the order that they asked. */
export class Slots {
  private readonly waiting: (() => void)[] = [];

  constructor(private free: number) {}

  async use<T>(job: () => Promise<T>): Promise<T> {
    if (this.free-- <= 0) await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      return await job();
    } finally {
      this.free++;
      this.waiting.shift()?.();
    }
  }
}
