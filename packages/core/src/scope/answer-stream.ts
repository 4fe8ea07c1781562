import type { EventBody } from '../contracts/events.js';

interface Emitter {
  emit(body: EventBody): void;
}

/** Lets one model call at a time stream the answer, and takes back text that turns out not to be it. */
export class AnswerStream {
  private shown = '';
  private current: object | undefined;
  /** Calls that have ended, or that began while another was streaming and so would be heard from their middle. */
  private readonly muted = new WeakSet<object>();

  say(to: Emitter, call: object, type: 'text' | 'thinking', text: string): void {
    if (this.current !== call) {
      if (this.current) this.muted.add(call);
      if (this.muted.has(call)) return;
      this.discard(to, 'superseded');
      this.current = call;
    }
    if (type === 'text') this.shown += text;
    to.emit({ type: type === 'text' ? 'text.delta' : 'thinking.delta', text });
  }

  end(to: Emitter, call: object, discard?: 'preamble' | 'retry' | 'superseded'): void {
    this.muted.add(call);
    if (this.current !== call) return;
    this.current = undefined;
    if (discard) this.discard(to, discard);
  }

  /** Leaves the listener with exactly the answer, however the strategy came by it. */
  conclude(to: Emitter, answer = ''): void {
    if (this.shown.trim() === answer) return;
    this.discard(to, 'superseded');
    if (answer) to.emit({ type: 'text.delta', text: answer });
  }

  private discard(to: Emitter, reason: string): void {
    if (this.shown) to.emit({ type: 'text.discard', reason });
    this.shown = '';
  }
}
