import { type GenerateOptions, MullError, type TokenUsage } from '@mull/core';
import type { Call, Engine, Token } from './engine.js';

export interface Stretch {
  grammars?: string[];
  /** Texts that end the stretch. They are left out of it. */
  until?: readonly string[];
  /** Whether a mark that follows `before` counts. */
  counts?(mark: string, before: string): boolean;
  maxTokens?: number;
  onText?(text: string): void;
}

export interface Written {
  text: string;
  /** The mark that ended the text, and whatever shared a token with its end. */
  mark?: string;
  after?: string;
}

/** No token is longer, so a longer prompt can be refused without tokenising it. */
const MAX_TOKEN_CHARS = 128;
const MAX_CHAR_BYTES = 4;
/** What `insert` adds to a reply, with some to spare. */
const MAX_INSERTED_TOKENS = 32;

/** How much of the end of `text` could be the start of a mark. */
function undecided(text: string, marks: readonly string[]): number {
  const lengths = marks.map((mark) => {
    let length = Math.min(mark.length - 1, text.length);
    while (length > 0 && !text.endsWith(mark.slice(0, length))) length--;
    return length;
  });
  return Math.max(0, ...lengths);
}

/** One reply, written in stretches that each have their own grammar and ending. */
export class Completion {
  outputTokens = 0;
  /** The output limit ended the reply. */
  cutOff = false;
  readonly #tokens: Token[];
  readonly #inputTokens: number;
  readonly #call: Call;

  constructor(
    private readonly engine: Engine,
    prompt: string[],
    private readonly settings: Omit<GenerateOptions, 'onDelta'> & { temperature: number; maxTokens: number },
  ) {
    if (prompt.join('').length > engine.contextSize * MAX_TOKEN_CHARS) throw this.#overflow('The prompt');
    this.#tokens = engine.tokenize(prompt, true);
    this.#inputTokens = this.#tokens.length;
    const room = Math.min(engine.contextSize, this.#tokens.length + settings.maxTokens + MAX_INSERTED_TOKENS);
    this.#call = { room, queued: settings.queued };
    this.#checkRoom();
  }

  get usage(): TokenUsage {
    return {
      inputTokens: this.#inputTokens,
      outputTokens: this.outputTokens,
      cachedTokens: this.#call.cachedTokens ?? 0,
    };
  }

  /** Puts words in the model's mouth. */
  insert(text: string): void {
    this.#tokens.push(...this.engine.tokenize([text]));
  }

  /** Returns a function that takes back whatever is written from now on. */
  checkpoint(): () => void {
    const { length } = this.#tokens;
    return () => void this.#tokens.splice(length);
  }

  async write({ grammars, until = [], counts = () => true, maxTokens = Infinity, onText }: Stretch): Promise<Written> {
    let text = '';
    let sent = 0;
    const send = (end: number) => {
      if (end > sent) onText?.(text.slice(sent, end));
      sent = Math.max(sent, end);
    };
    const limit = Math.min(this.settings.maxTokens, this.outputTokens + maxTokens);
    if (this.outputTokens < limit) {
      for await (const piece of this.#pieces(grammars, limit)) {
        text += piece;
        const [hit] = until
          .map((mark) => ({ mark, at: text.indexOf(mark, sent) }))
          .filter(({ mark, at }) => at >= 0 && counts(mark, text.slice(0, at)))
          .sort((a, b) => a.at - b.at);
        if (hit) {
          send(hit.at);
          return { text: text.slice(0, hit.at), mark: hit.mark, after: text.slice(hit.at + hit.mark.length) };
        }
        send(text.length - undecided(text, until));
      }
    }
    this.cutOff = this.outputTokens >= this.settings.maxTokens;
    send(text.length);
    return { text };
  }

  /** Whole characters only: one may span several tokens. */
  async *#pieces(grammars: string[] | undefined, limit: number): AsyncIterable<string> {
    const tokens = this.#tokens;
    let decoded = tokens.length;
    const pending = () =>
      this.engine.detokenize(tokens.slice(decoded), tokens.slice(Math.max(0, decoded - 4), decoded));
    this.#checkRoom();
    const { signal, temperature } = this.settings;
    for await (const token of this.engine.sample(tokens, { call: this.#call, signal, temperature, grammars })) {
      tokens.push(token);
      this.outputTokens++;
      const piece = pending();
      if (!piece.endsWith('\ufffd') || tokens.length - decoded > 4 * MAX_CHAR_BYTES) {
        decoded = tokens.length;
        yield piece;
      }
      if (this.outputTokens >= limit) break;
      this.#checkRoom();
    }
    yield pending().replace(/\ufffd+$/, '');
  }

  /** In a full context, llama.cpp would silently drop the start of the conversation. */
  #checkRoom(): void {
    if (this.#tokens.length < this.engine.contextSize - 1) return;
    const { inputTokens, outputTokens } = this.usage;
    throw this.#overflow(`The prompt of ${inputTokens} tokens${outputTokens ? ', with its reply,' : ''}`);
  }

  #overflow(what: string): MullError {
    const message = `${what} does not fit the local model's context of ${this.engine.contextSize} tokens: shorten the input, or raise contextSize.`;
    return new MullError('context_overflow', message);
  }
}
