import type { TextPart, ThinkingPart } from '../contracts/message.js';
import type { RawCall, ToolSpec } from '../contracts/model.js';
import { MAX_CALLS } from '../parts.js';
import { ACTION, ANSWER, action, OBSERVATION, THOUGHT } from './classic.js';
import { Cursor, markers, type Step } from './cursor.js';
import { harmony } from './harmony.js';
import { bareCalls, jsonText, noCall } from './json-calls.js';
import { taggedCalls } from './tagged-calls.js';
import {
  CLOSERS,
  FRAMING,
  HARMONY,
  inSentence,
  lastMark,
  OPENERS,
  RESULTS,
  THINKING,
  THINKING_TAGS,
  WRAPPERS,
} from './tags.js';
import { opensThinking, thinking } from './thinking.js';

export type Piece = TextPart | ThinkingPart | RawCall;

// Other closers, such as `</function>`, are ordinary XML when no call is open.
const TAGS = [...OPENERS, ...Object.values(WRAPPERS), ...THINKING_TAGS.all, ...RESULTS, ...HARMONY, ...FRAMING];
const AFTER_CALL = [...TAGS, ...THOUGHT, ...ACTION, ...OBSERVATION, ...ANSWER];
const IN_TEXT = markers('\n', '`', ...TAGS);
const IN_THOUGHT = markers(...IN_TEXT.all, ...ANSWER);
const IN_FENCE = markers('\n', '`', '~');
const SPAN_END = markers('`', '\n\n', '\n\r\n');

export interface ReadOptions {
  tools: readonly ToolSpec[];
  /** The model was asked for `Thought:`, `Action:` and `Final Answer:` lines. */
  classic?: boolean;
  /** The model is shown its tools' results as text, and so may go on to invent one. */
  textProtocol?: boolean;
}

/** Walks a reply: passes prose and quoted code on, and hands each piece of markup to its reader. */
export class Scanner {
  private cursor = new Cursor();
  private steps = this.scan();
  private pieces: Piece[] = [];
  private type: 'text' | 'thinking' = 'text';
  /** Nothing but blank space, thinking and calls so far. */
  private atStart: boolean;
  /** The last mark said; a newline at the start of a line. */
  private last: string;
  /** How many backticks opened the inline code span that we are in. */
  private ticks = 0;
  /** This line spoke of an opening tag, so a closer on it is prose too. */
  private mentioned = false;
  private acted = false;
  private calls = 0;
  private classic: boolean;

  /** `last` and `said` are the last mark and the last chunk of any plain text that came first. */
  constructor(
    private options: ReadOptions,
    last = '',
    private said = '',
    private inThinking = false,
  ) {
    this.classic = !!options.classic;
    this.atStart = !last;
    this.last = last || '\n';
  }

  /** Reads a chunk or, given none, the end of the reply. */
  read(chunk?: string): Piece[] {
    if (chunk === undefined) this.cursor.ended = true;
    else this.cursor.feed(chunk);
    this.pieces = [];
    this.steps.next();
    return this.pieces;
  }

  private known = (name: string) => this.options.tools.some((tool) => tool.name === name);

  private emit(type: 'text' | 'thinking', text: string): void {
    const piece = this.pieces.at(-1);
    if (piece?.type === type) piece.text += text;
    else this.pieces.push({ type, text });
  }

  private say = (text: string): void => {
    if (!text) return;
    this.emit(this.type, text);
    this.said = text;
    this.last = lastMark(text) || this.last;
    this.atStart &&= !text.trim();
  };

  private *scan(): Step {
    const { cursor, say } = this;
    for (let going = true; going && this.calls <= MAX_CALLS; ) {
      if (this.last === '\n') {
        yield* cursor.span(undefined, say);
        if (this.acted && (yield* cursor.peek([...OBSERVATION, ...ANSWER]))) break;
        if (/[~{[*ATF]/.test(cursor.next) && (yield* this.lineStart())) continue;
      }
      const [, stop] = yield* cursor.until(this.type === 'text' ? IN_TEXT : IN_THOUGHT, say);
      if (stop === '\n') {
        cursor.skip(1, say);
        this.ticks = 0;
        this.mentioned = false;
      } else if (stop === '`') yield* this.quote(stop);
      else if (ANSWER.includes(stop)) yield* this.label();
      else going = !!stop && (yield* this.tag(stop));
    }
    // What follows an invented result is invented too.
    for (; !cursor.ended; yield) cursor.discard();
  }

  /** Reads what counts only at the start of a line, and says whether there was any. */
  private *lineStart(): Step<boolean> {
    const { cursor } = this;
    const char = cursor.next;
    if (char === '~') yield* this.quote(char);
    else if (this.atStart && (char === '{' || char === '[')) {
      const calls = this.options.tools.length && !(yield* cursor.peek(TAGS)) && (yield* bareCalls(cursor, this.known));
      if (!calls) return char === '{' && (yield* jsonText(cursor, this.say));
      yield* cursor.span(/[\s;,]*/y);
      yield* this.called(calls);
    } else if (yield* cursor.peek(ACTION)) {
      const call = yield* action(cursor, this.known, this.classic);
      if (!call) return false;
      this.acted = true;
      yield* this.called([call]);
    } else return this.classic && (yield* this.label());
    return true;
  }

  private *label(): Step<boolean> {
    const label = yield* this.cursor.take(...THOUGHT, ...ANSWER);
    if (!label) return false;
    // Once the answer has begun, a label in it is part of it.
    this.classic = THOUGHT.includes(label);
    this.type = this.classic ? 'thinking' : 'text';
    this.atStart = false;
    this.last = '\n';
    yield* this.cursor.span();
    return true;
  }

  /** Reads a run of backticks or tildes and, if that opens a fence, all of the fence. */
  private *quote(mark: string): Step {
    const { cursor, say } = this;
    const run = mark === '`' ? /`*/y : /~*/y;
    const leads = this.last === '\n';
    const { length } = yield* cursor.span(run, say);
    if (length > 2 && length !== this.ticks) {
      yield* cursor.span(/[\w\r+-]*/y, say);
      if (leads || (yield* cursor.char()) === '\n') {
        for (let firstLine = mark === '`'; ; ) {
          const [, stop] = yield* cursor.until(IN_FENCE, say);
          if (!stop) return;
          if (stop === '\n') firstLine = false;
          const mayClose = this.last === '\n' || this.last === '>';
          if (stop !== mark) cursor.skip(1, say);
          else if ((yield* cursor.span(run, say)).length >= length)
            if (firstLine || (mayClose && !/\w/.test(yield* cursor.char()))) return;
        }
      }
    }
    if (mark === '`') this.ticks = this.ticks === length ? 0 : this.ticks || length;
  }

  /** Reads from a tag, and says whether the reply goes on. */
  private *tag(tag: string): Step<boolean> {
    const { cursor, say, last } = this;
    if (this.ticks) {
      // A backtick quotes only if it has a partner.
      const [text, end] = yield* cursor.until(SPAN_END);
      if (end === '`') say(text);
      else {
        cursor.unread(text);
        this.ticks = 0;
      }
      return true;
    }
    if (OPENERS.includes(tag)) {
      const calls = yield* taggedCalls(cursor, this.known, last);
      if (typeof calls === 'string') this.mention(calls);
      else yield* this.called(calls);
      return true;
    }
    if (HARMONY.includes(tag)) {
      const read = yield* harmony(cursor);
      if (read === 'analysis') yield* this.think('<|end|>');
      else if (!read) this.mention(cursor.skip(tag.length));
      else if (read !== 'final') yield* this.called([read]);
      return true;
    }
    cursor.skip(tag.length);
    const closer = THINKING[tag];
    if (RESULTS.includes(tag)) {
      const rest = tag.endsWith('>') ? '' : (yield* cursor.span(/[^>\n]*/y)) + (yield* cursor.take('>'));
      const mayInvent = this.calls || this.options.textProtocol;
      if (mayInvent && !inSentence(last, yield* cursor.char())) return false;
      this.mention(tag + rest);
    } else if (closer) {
      const leads = this.atStart && (yield* cursor.char()) !== ' ';
      if (!leads && !(yield* opensThinking(cursor, tag, last))) this.mention(tag);
      else if (!this.inThinking) yield* this.think(closer);
    } else if (this.mentioned || (yield* this.spokenOf(tag))) say(tag);
    else if (this.atStart) yield* cursor.span();
    return true;
  }

  /** Whether a closer that nothing opened stands as a word in a sentence: "split it on </think> and keep the rest". */
  private *spokenOf(tag: string): Step<boolean> {
    const { cursor, last, said } = this;
    const gap = yield* cursor.span(/ */y);
    const { next } = cursor;
    cursor.unread(gap);
    const after = gap[0] ?? (next || '.');
    if (CLOSERS.includes(tag) && next && inSentence(last, after)) return true;
    if (last === '\n') return !!gap && /[a-z]/.test(next);
    return /[ "'(*]$/.test(said) && inSentence(last, after) && !/[A-Z\n]/.test(next);
  }

  private mention(text: string): void {
    this.mentioned = true;
    this.say(text);
  }

  /** Thinking goes through a scanner of its own, so that a call in it is hidden and cannot outrun the block. */
  private *think(closer: string): Step {
    const inner = new Scanner({ tools: this.options.tools }, '', '', true);
    const pass = (text?: string) => {
      for (const piece of inner.read(text)) if (piece.type !== 'call') this.emit('thinking', piece.text);
    };
    yield* thinking(this.cursor, closer, pass);
    pass();
    yield* this.cursor.span();
    this.last = '\n';
  }

  /** Gives the calls out, and drops their closers and any blank space that leads only to more markup. */
  private *called(calls: RawCall[]): Step {
    const { cursor } = this;
    for (const call of calls) this.pieces.push(call);
    this.calls += calls.length;
    this.acted ||= this.classic;
    this.type = 'text';
    this.last = '\n';
    let gap: string;
    do gap = yield* cursor.span();
    while (yield* cursor.take(...CLOSERS));
    yield* cursor.takeCut(CLOSERS);
    const more = yield* cursor.char();
    if (more && !(yield* cursor.peek(AFTER_CALL))) this.say(gap);
    else if (!more && this.atStart && !this.calls) this.pieces.push(noCall());
  }
}
