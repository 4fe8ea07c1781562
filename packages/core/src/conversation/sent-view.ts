import type { Compaction, ContentPart, Message, Part } from '../contracts/message.js';
import type { Tool } from '../contracts/tool.js';
import { digest } from '../hash.js';
import { preview, textOf, textPart, userMessage } from '../parts.js';
import { PROMPTS } from './prompts.js';
import { recallTool } from './recall.js';
import { shorten, withoutThinking } from './shorten.js';
import { Transcript } from './transcript.js';

/** The messages of one model call as the strategy gave them, made valid. `transcript` may have grown since. */
export interface Said {
  messages: readonly Message[];
  transcript: Transcript;
}

/** A compaction at work. `task` is the message that stays whole wherever it stands. */
export type Compacted = Compaction & { task?: number };

/** `head` is sent in place of the masked messages, whose hash is `hash`. It holds `steered` steering messages. */
type Applied = Compacted & { hash: number; head: Message[]; steered: number };

const MASK_OVER_CHARS = 400;
const PREVIEW_CHARS = 100;

export { RECALL_TOOL } from './recall.js';

/**
 * What models are sent of a run's conversations: what was said, compacted, with steering messages in place. The
 * strategy's own messages are never changed.
 */
export class SentView {
  /** Messages that the runtime had to change, and what it has sent in their place since. */
  readonly edits = new WeakMap<Message, Message>();
  /** The tokens that a model has proved unable to take, and how far its counts have run above our estimates. */
  overflowsAt = Infinity;
  undercount = 1;
  /** For a message that ended a request, how many steering messages that request held. They stay after it. */
  private readonly steeredAfter = new WeakMap<Message, number>();
  private readonly steeringMessages: Message[] = [];
  private readonly compactions: Applied[] = [];
  private readonly masked = new Map<string, ContentPart[]>();
  /** The compaction that the history already carries. */
  private readonly inherited: Applied | undefined;
  private edited = false;
  /** The messages of the latest compaction, whole, and whether any has been summarised or shortened. */
  private compacted: readonly Message[] = [];
  private lossy = false;

  /** Takes up the compaction that the history's last turn left. */
  constructor(
    private readonly steering: readonly string[],
    history: readonly Message[] = [],
  ) {
    const at = history.findLastIndex(({ compaction }) => compaction);
    const left = history[at]?.compaction;
    // The caller may have cut old messages off since. If they have added some, the counts mean nothing.
    const cut = left ? left.messages - (at + 1) : -1;
    if (!left || cut < 0) return;
    const [summarised = 0, masked = 0, stale = 0] = [left.summarised, left.masked, left.stale].map((n) =>
      Math.max(0, n - cut),
    );
    const transcript = new Transcript().of(history);
    this.compact({ messages: history, transcript }, { summary: left.summary, summarised, masked, stale });
    [this.inherited] = this.compactions;
  }

  /** The tool with which a model gets back what was masked or summarised, once there is any. */
  get recall(): Tool | undefined {
    return this.masked.size || this.lossy ? recallTool(this.masked, this.compacted) : undefined;
  }

  /** The messages to send, with the first `steered` steering messages. */
  of(said: Said, steered = this.steering.length, applied = this.compactionOf(said)): readonly Message[] {
    if (!applied && !steered && !this.edited) return said.messages;
    const sent = [...(applied?.head ?? [])];
    const edit = (message: Message) => this.edits.get(message) ?? message;
    const placed = this.steer(sent, said.messages.slice(applied?.masked), applied?.steered ?? 0, edit);
    return sent.concat(this.steeringBetween(placed, steered));
  }

  edit(message: Message, sent: Message): void {
    this.edited = true;
    this.edits.set(message, sent);
  }

  /** Adds to the newest message for good, so that what the model is sent stays append-only. */
  instruct(last: Message | undefined, text: string): void {
    if (last?.role !== 'user') return;
    const { content } = this.edits.get(last) ?? last;
    if (!content.some((part) => part.type === 'text' && part.text === text)) {
      this.edit(last, { role: 'user', content: [...content, textPart(text)] });
    }
  }

  /** Keeps the steering messages that a request held in the place that they had in it. */
  anchor({ messages }: Said, steered: number): void {
    const last = messages.at(-1);
    if (steered && last && !this.steeredAfter.has(last)) this.steeredAfter.set(last, steered);
  }

  /** The latest compaction of these messages. Sub-runs that continue a conversation share its compaction. */
  compactionOf({ messages, transcript }: Said): Applied | undefined {
    return this.compactions.findLast(
      ({ masked, hash }) => masked <= messages.length && transcript.hashOf(masked) === hash,
    );
  }

  /** Works out what a compaction would send, without putting it to work. */
  draft({ messages, transcript }: Said, compaction: Compacted): Applied {
    const { summary, summarised, masked, task = Infinity } = compaction;
    const head = summary ? [userMessage(PROMPTS.summary(summary))] : [];
    // Of the summarised messages, only the task and the steering among them are sent.
    const from = this.steering.length ? 0 : Math.min(summarised, task);
    const steered = this.steer(head, messages.slice(from, masked), 0, (message, offset) => {
      const at = from + offset;
      if (at === task) return message;
      return at < summarised ? undefined : this.mask(withoutThinking(message), at > task);
    });
    return { ...compaction, hash: transcript.hashOf(masked), head, steered };
  }

  compact(said: Said, compaction: Compacted, shortened = false): void {
    this.compacted = said.messages;
    this.lossy ||= shortened || !!compaction.summary;
    this.compactions.push(this.draft(said, compaction));
    for (const message of said.messages.slice(compaction.masked, compaction.stale)) {
      this.edit(message, withoutThinking(this.edits.get(message) ?? message));
    }
  }

  /** A run's messages as its caller keeps them: with the steering messages that were read, and the compaction. */
  forCaller(messages: Message[], read: number): Message[] {
    const fresh = this.compactions.at(-1) !== this.inherited;
    const applied = fresh && this.compactionOf({ messages, transcript: new Transcript().of(messages) });
    if (!applied && !read) return messages;
    const all: Message[] = [];
    const unplaced = this.steeringBetween(
      this.steer(all, messages, 0, (message) => message, read),
      read,
    );
    all.splice(all.at(-1)?.role === 'assistant' ? -1 : all.length, 0, ...unplaced);
    if (!applied) return all;
    const [summarised = 0, masked = 0, stale = 0] = [applied.summarised, applied.masked, applied.stale].map((count) =>
      count < messages.length ? all.indexOf(messages[count] as Message) : all.length,
    );
    const compaction = { summary: applied.summary, summarised, masked, stale, messages: all.length };
    return all.with(-1, { ...(all.at(-1) as Message), compaction });
  }

  /** Adds messages to `sent`, each followed by the steering messages that belong there. Returns how many are placed. */
  private steer(
    sent: Message[],
    messages: readonly Message[],
    from: number,
    change: (message: Message, at: number) => Message | undefined,
    most = Infinity,
  ): number {
    let placed = from;
    for (const [at, message] of messages.entries()) {
      const changed = change(message, at);
      if (changed) sent.push(changed);
      const upTo = Math.min(most, this.steeredAfter.get(message) ?? 0);
      if (upTo > placed) sent.push(...this.steeringBetween(placed, upTo));
      placed = Math.max(placed, upTo);
    }
    return placed;
  }

  private steeringBetween(from: number, to: number): Message[] {
    const made = this.steeringMessages;
    while (made.length < to) made.push(userMessage(this.steering[made.length] as string));
    return made.slice(from, to);
  }

  /** After the task, a user message is the strategy's, and its text is an observation too. */
  private mask(message: Message, afterTask: boolean): Message {
    const stub = (content: ContentPart[]): ContentPart[] => {
      const text = textOf(content);
      if (text.length <= MASK_OVER_CHARS && content.every(({ type }) => type === 'text')) return content;
      const id = digest(content).slice(0, 8);
      this.masked.set(id, content);
      return [textPart(`${preview(text, PREVIEW_CHARS)}\n${PROMPTS.masked(id)}`)];
    };
    const content = message.content.flatMap((part): Part[] => {
      if (part.type === 'result') return [{ ...part, content: stub(part.content) }];
      if (part.type === 'call') return [shorten(part, MASK_OVER_CHARS)];
      return afterTask && message.role === 'user' ? stub([part as ContentPart]) : [part];
    });
    return { ...message, content };
  }
}
