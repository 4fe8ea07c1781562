import type { EventBody } from '../contracts/events.js';

interface Scope {
  emit(body: EventBody): void;
}

/** Lets one call at a time stream the answer, and takes back text that turns out not to be it. */
export class Speaker {
  private shown = '';
  private voice: object | undefined;
  private readonly muted = new WeakSet<object>();

  say(scope: Scope, voice: object, type: 'text' | 'thinking', text: string): void {
    if (this.voice !== voice) {
      if (this.voice) this.muted.add(voice);
      if (this.muted.has(voice)) return;
      this.discard(scope, 'superseded');
      this.voice = voice;
    }
    if (type === 'text') this.shown += text;
    scope.emit({ type: type === 'text' ? 'text.delta' : 'thinking.delta', text });
  }

  end(scope: Scope, voice: object, discard?: 'preamble' | 'retry' | 'superseded'): void {
    this.muted.add(voice);
    if (this.voice !== voice) return;
    this.voice = undefined;
    if (discard) this.discard(scope, discard);
  }

  /** Leaves the listener with exactly the answer, however the strategy came by it. */
  conclude(scope: Scope, answer = ''): void {
    if (this.shown.trim() === answer) return;
    this.discard(scope, 'superseded');
    if (answer) scope.emit({ type: 'text.delta', text: answer });
  }

  private discard(scope: Scope, reason: string): void {
    if (this.shown) scope.emit({ type: 'text.discard', reason });
    this.shown = '';
  }
}
