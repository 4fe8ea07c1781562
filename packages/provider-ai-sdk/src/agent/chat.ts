import type { Decision, MessageInput, Task } from '@mull/core';
import type { ModelMessage, ToolResultPart } from 'ai';

type Part = Exclude<ModelMessage['content'], string>[number];

/** These tell a model nothing, or only the model that made them. */
const UNSENT = /^(tool-approval-|custom$|reasoning-file$)/;

/** A call's id is unique only in its run, and the AI SDK looks for it in the whole chat. */
export const toolCallIdOf = ({ runId, id }: { runId: string; id: string }) => `${runId}-${id}`;

/** An approval's id is the one field that every client sends back, so the ticket travels in it. */
export const approvalIdOf = (toolCallId: string, ticket?: string) => (ticket ? `${toolCallId}~${ticket}` : toolCallId);

const partsOf = ({ content }: ModelMessage): Part[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : content;

function asHistory(messages: ModelMessage[]): MessageInput[] {
  const sent = messages.map((message) => ({
    role: message.role,
    content: partsOf(message).filter(({ type }) => !UNSENT.test(type)),
  }));
  return sent.filter(({ content }) => content.length) as MessageInput[];
}

/** What a client has sent. The maps hold the reply so far to the user's last message, by `toolCallId`. */
export class Chat {
  readonly inputs = new Map<string, unknown>();
  readonly decisions = new Map<string, Exclude<Decision, boolean>>();
  readonly outputs: Map<string, ToolResultPart['output']> = new Map();
  readonly tickets: string[] = [];
  private readonly turn: number;

  constructor(private readonly messages: ModelMessage[]) {
    this.turn = messages.findLastIndex(({ role }) => role === 'user');
    const asked = new Map<string, string>();
    for (const part of messages.slice(this.turn + 1).flatMap(partsOf)) {
      if (part.type === 'tool-call') {
        this.inputs.set(part.toolCallId, part.input);
        this.keep(part.providerOptions?.mull?.ticket);
      } else if (part.type === 'tool-approval-request') {
        asked.set(part.approvalId, part.toolCallId);
        this.keep(/~([\w-]+)$/.exec(part.approvalId)?.[1]);
      } else if (part.type === 'tool-approval-response') {
        const { approvalId, approved, reason } = part;
        this.decisions.set(asked.get(approvalId) ?? approvalId, { approved, reason });
      } else if (part.type === 'tool-result' && part.output.type !== 'execution-denied') {
        this.outputs.set(part.toolCallId, part.output);
      }
    }
  }

  /** The user's last message, if nothing follows it. */
  get task(): Task | undefined {
    const last = this.messages.at(-1);
    return last?.role === 'user' ? (last.content as Task) : undefined;
  }

  /** The messages before the user's last. */
  get history(): MessageInput[] {
    return asHistory(this.messages.slice(0, Math.max(0, this.turn)));
  }

  get whole(): MessageInput[] {
    return asHistory(this.messages);
  }

  /** How often the reply has paused, by the numbers that its tickets start with. */
  get pauses(): number {
    return this.tickets.reduce((most, ticket) => Math.max(most, Number.parseInt(ticket, 10) || 0), 0);
  }

  /** Whether a call has been approved, and has no result yet. */
  get approves(): boolean {
    return [...this.decisions].some(([id, { approved }]) => approved && !this.outputs.has(id));
  }

  private keep(ticket: unknown): void {
    if (typeof ticket === 'string') this.tickets.push(ticket);
  }
}
