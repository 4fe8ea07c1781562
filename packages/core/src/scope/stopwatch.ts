/** `setTimeout` fires at once for a delay past 32 bits. */
export const after = (ms: number, action: () => void) => setTimeout(action, Math.min(ms, 2 ** 31 - 1));

/** The time that counts against a run's limit. */
export class Stopwatch {
  private since: number | undefined = Date.now();

  constructor(private banked: number) {}

  get elapsed(): number {
    return this.banked + (this.since === undefined ? 0 : Date.now() - this.since);
  }

  set running(running: boolean) {
    if (running === (this.since !== undefined)) return;
    this.banked = this.elapsed;
    this.since = running ? Date.now() : undefined;
  }

  /** Calls `action` once the watch reads `deadline`. Returns the way to call it off. */
  alarm(deadline: number, action: () => void): () => void {
    const check = () => {
      if (this.elapsed >= deadline) return action();
      timer = after(Math.max(deadline - this.elapsed, this.since === undefined ? 100 : 1), check);
    };
    let timer = after(deadline - this.elapsed, check);
    return () => clearTimeout(timer);
  }
}
