import type { ContentPart, Message, MessageInput, ResultPart } from '../contracts/message.js';
import type { ModelCall } from '../contracts/strategy.js';
import type { Settings } from '../scope/settings.js';
import type { TaskPlace } from './compaction.js';
import type { Said, SentView } from './sent-view.js';
import { mend, Transcript } from './transcript.js';

/**
 * What has been said in one strategy's work on one task, whole. The strategy keeps its own messages, so this is put
 * together from its latest model call and the tool results since. `view` turns it into what a model is sent.
 */
export class Conversation {
  /** The history, then the task. */
  opening: readonly Message[];
  /** The latest model call, with its reply once that has come. A closing call continues it. */
  last: { settings: Settings; call: ModelCall } | undefined;
  /** What became of the calls in that reply, by id. */
  readonly results = new Map<string, ResultPart>();
  /** How many model calls the strategy has made. */
  calls = 0;
  private transcript = new Transcript();

  constructor(
    readonly task: ContentPart[],
    public history: readonly Message[],
    readonly view: SentView,
  ) {
    this.opening = [...history, { role: 'user', content: task }];
  }

  /** Only before the strategy has started. */
  replaceHistory(history: readonly Message[]): void {
    this.opening = [...history, ...this.opening.slice(-1)];
    this.history = history;
  }

  /** Notes a model call that is about to be made. */
  ask(settings: Settings, call: ModelCall): Said {
    this.last = { settings, call };
    this.calls++;
    this.transcript = this.transcript.of(call.messages);
    return { messages: [...this.transcript.messages], transcript: this.transcript };
  }

  answer(settings: Settings, call: ModelCall, reply: Message): void {
    this.last = { settings, call: { ...call, messages: [...call.messages, reply] } };
    this.results.clear();
  }

  /** Whether these messages are about the task itself, and not a side question that the strategy made up. */
  holdsTask(messages: readonly MessageInput[] | undefined): boolean {
    return !!messages?.some((message) => this.isTask(message));
  }

  /** A strategy that wraps the task in a prompt of its own puts that first, or first after the history. */
  taskIn({ messages }: Said): TaskPlace {
    const at = messages.findLastIndex((message) => this.isTask(message));
    const otherwise = messages[0] === this.history[0] ? this.history.length : 0;
    return { parts: this.task, at: at < 0 ? otherwise : at };
  }

  /** The given messages or else the strategy's own so far, with a result for every call. */
  said(given?: readonly MessageInput[]): Message[] {
    const latest = this.last?.call.messages;
    const messages = given ?? (latest && this.holdsTask(latest) ? latest : this.opening);
    return mend(messages, this.results);
  }

  /** Continues from a sub-run that has ended, unless that would swap a conversation on the task for one that is not. */
  continueFrom({ last, results }: Conversation): void {
    if (!last || (this.holdsTask(this.last?.call.messages) && !this.holdsTask(last.call.messages))) return;
    this.last = last;
    for (const [id, result] of results) this.results.set(id, result);
  }

  private isTask({ content }: MessageInput): boolean {
    return typeof content !== 'string' && content.some((part) => this.task.includes(part as ContentPart));
  }
}
