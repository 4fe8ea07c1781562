import type { Inbox } from '../contracts/agent.js';

interface Host {
  /** Journals a message that has just come. */
  keep(text: string, number: number): void;
  announce(text: string): void;
}

/** The messages that a run has been sent while it works. Each model call is sent all that have come before it. */
export class Steering {
  /** Set while a message is being checked. A model call waits for it, so as not to miss the message. */
  checking: Promise<void> | undefined;
  private announced = 0;
  private heard = 0;
  /** The same, by the latest call whose text was meant for the user. A judge that hears a message does not answer it. */
  private heardAloud: number | undefined;
  private stop: (() => void) | undefined;

  constructor(
    readonly texts: string[],
    private readonly host: Host,
  ) {}

  /** How many of the messages the answer has taken into account. */
  get read(): number {
    return this.heardAloud ?? this.heard;
  }

  /** `checkNow` gives the check that a message must pass, if there is one at the time. */
  listen(inbox: Inbox | undefined, checkNow: () => ((text: string) => Promise<boolean>) | undefined): void {
    const add = (text: string) => {
      this.host.keep(text, this.texts.push(text));
      this.announce(this.texts.length);
    };
    this.stop ??= inbox?.listen((text) => {
      const passes = checkNow();
      if (!passes) return add(text);
      const checked = Promise.resolve(this.checking).then(async () => {
        if (await passes(text)) add(text);
        if (this.checking === checked) this.checking = undefined;
      });
      this.checking = checked;
    });
  }

  /** Notes that a reply was written with the first `count` messages in view. */
  heardBy(count: number, aloud: boolean): void {
    this.announce(count);
    this.heard = Math.max(this.heard, count);
    if (aloud) this.heardAloud = count;
  }

  /** Later messages stay in the inbox. */
  close(): Promise<void> | undefined {
    this.stop?.();
    this.stop = undefined;
    return this.checking;
  }

  /** A resume tells its recorded messages while it still replays, so that no listener takes one for new. */
  announce(count = this.texts.length): void {
    while (this.announced < count) this.host.announce(this.texts[this.announced++] as string);
  }
}
