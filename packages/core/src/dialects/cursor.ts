/** A step of reading. It yields whenever it needs more input, so no step can tell where the stream was cut. */
export type Step<T = void> = Generator<void, T, void>;
type Sink = (text: string) => void;

/** Literal strings to look for. None may begin another. */
export interface Markers {
  all: readonly string[];
  /** Matches a marker, or the beginning of one at the end of the input so far. */
  pattern: RegExp;
}

export function markers(...all: string[]): Markers {
  const spell = (char: string, at: number) => {
    const literal = char.replace(/[\\|*[\]{}()]/, '\\$&');
    return at ? `(?:${literal}|$)` : literal;
  };
  return { all, pattern: new RegExp(all.map((marker) => [...marker].map(spell).join('')).join('|'), 'g') };
}

/** The unread end of a stream. What has been read leaves the buffer, which is what keeps reading linear. */
export class Cursor {
  /** What was read and not given to a sink, since this was last emptied. */
  taken = '';
  ended = false;
  private buffer = '';
  private at = 0;

  feed(chunk: string): void {
    this.buffer = this.buffer.slice(this.at) + chunk;
    this.at = 0;
  }

  discard(): void {
    this.at = this.buffer.length;
  }

  /** Reads input that has already been seen to be there. */
  skip(length: number, sink?: Sink): string {
    const text = this.buffer.slice(this.at, this.at + length);
    this.at += length;
    if (sink) sink(text);
    else this.taken += text;
    return text;
  }

  /** Puts back the text that was read last. */
  unread(text: string): void {
    if (text.length > this.at) this.buffer = text + this.buffer.slice(this.at);
    this.at = Math.max(0, this.at - text.length);
  }

  /** The next character, if it has arrived. Here and below, '' stands for none. */
  get next(): string {
    return this.buffer.charAt(this.at);
  }

  /** Waits for the next character, and leaves it unread. */
  *char(): Step<string> {
    while (!this.next && !this.ended) yield;
    return this.next;
  }

  /** The marker that comes next, left unread. */
  *peek(all: readonly string[]): Step<string> {
    while (!this.next && !this.ended) yield;
    const { next } = this;
    for (const marker of all) {
      if (marker[0] !== next) continue;
      while (!this.ended && this.buffer.length - this.at < marker.length) {
        if (!marker.startsWith(this.buffer.slice(this.at))) break;
        yield;
      }
      if (this.buffer.startsWith(marker, this.at)) return marker;
    }
    return '';
  }

  /** Reads the beginning of a marker, where the stream ends in the middle of one. */
  *takeCut(all: readonly string[]): Step {
    yield* this.peek(all);
    if (this.ended && all.some((marker) => marker.startsWith(this.buffer.slice(this.at)))) this.discard();
  }

  *take(...all: string[]): Step<string> {
    return this.skip((yield* this.peek(all)).length);
  }

  /** Reads a run of characters: `run` is a sticky, starred class, and blank space by default. */
  *span(run = /\s*/y, sink?: Sink): Step<string> {
    for (let text = ''; ; yield) {
      run.lastIndex = this.at;
      run.test(this.buffer);
      text += this.skip(run.lastIndex - this.at, sink);
      if (this.at < this.buffer.length || this.ended) return text;
    }
  }

  /** Reads up to the first marker, and leaves that unread. Text given to a sink is not returned as well. */
  *until({ all, pattern }: Markers, sink?: Sink): Step<[text: string, marker: string]> {
    for (let text = ''; ; yield) {
      pattern.lastIndex = this.at;
      const match = pattern.exec(this.buffer);
      const marker = match && all.includes(match[0]) ? match[0] : '';
      const read = this.skip((match && (marker || !this.ended) ? match.index : this.buffer.length) - this.at, sink);
      if (!sink) text += read;
      if (marker || this.ended) return [text, marker];
    }
  }
}
