/** How long a run waits for a client to come back, as after a reload, before it is cancelled. */
const RETURN_MS = 15_000;
/** How long a resumed run gives the client that resumed it to open its stream. */
const ATTACH_MS = 300;

/** The streams that are open on one live run. */
export class Audience {
  private streams = 0;
  private readonly attachBy = performance.now() + ATTACH_MS;
  /** While the last client has left a run that needs one. */
  private away: { back: Promise<void>; end(): void } | undefined;

  /** `giveUp` is for a run that must not go on unwatched, and is called if its client does not come back. */
  constructor(private readonly giveUp?: () => void) {}

  /** Whether there is someone to ask for an approval. */
  async present(): Promise<boolean> {
    const wait = this.attachBy - performance.now();
    if (!this.streams && wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
    return this.streams > 0;
  }

  /** Settles when the run may act again. Nothing if it may act now. */
  get back(): Promise<void> | undefined {
    return this.away?.back;
  }

  join(): void {
    this.streams++;
    this.close();
  }

  leave(): void {
    this.streams = Math.max(0, this.streams - 1);
    if (this.streams || this.away || !this.giveUp) return;
    const timer = setTimeout(this.giveUp, RETURN_MS).unref();
    let resolve = () => {};
    const back = new Promise<void>((settle) => {
      resolve = settle;
    });
    const end = () => {
      clearTimeout(timer);
      resolve();
    };
    this.away = { back, end };
  }

  close(): void {
    this.away?.end();
    this.away = undefined;
  }
}
