import type { PendingCall, Result, RunEvent } from '@mull/core';
import { UnfinishedText } from '@mull/store';

/** One chunk of the AI SDK's UI message stream. */
export type Chunk = { type: string } & Record<string, unknown>;

/** A call's id is unique only in its run, and `useChat` looks for it in the whole chat. */
export const toolCallIdOf = ({ runId, id }: { runId: string; id: string }) => `${runId}-${id}`;

/**
 * Tells one run as one assistant message. The protocol can take back only a whole step, so text that may yet be
 * discarded starts a step of its own. And `useChat` looks only in the last step for calls that wait on it.
 */
export class Chunks {
  private out: Chunk[] = [];
  private parts = 0;
  private open: { kind: 'text' | 'reasoning'; id: string } | undefined;
  /** While the current step holds text that may be discarded: the step's other chunks, to send again if it is. */
  private beside: Chunk[] | undefined;
  /** Text that came while a call was under way, whose step it must not end. */
  private held = '';
  /** The scopes of the calls that have no result yet, by id. */
  private readonly calls = new Map<string, string>();
  /** The calls that `useChat` has been handed. It sends their results once every one of them has its answer. */
  private readonly forClient = new Set<string>();
  private result: Result | undefined;
  private readonly unfinished = new UnfinishedText();

  of(event: RunEvent): Chunk[] {
    this.unfinished.hear(event);
    this.result = event.type === 'reasoning.result' ? event.result : event.type === 'warning' ? this.result : undefined;
    if (event.type === 'text.delta') this.addText(event.text);
    else if (event.type === 'thinking.delta') this.stream('reasoning', event.text);
    else if (event.type === 'text.discard') this.discard(event.reason === 'preamble');
    else if (event.type.startsWith('tool.')) this.addTool(event);
    else if (event.type === 'agent.handoff') this.addData('handoff', { to: event.to });
    else if (event.type === 'inbox.message') this.addData('steering', { text: event.text });
    else if (event.type === 'warning') this.addData('warning', { code: event.code, message: event.message });
    else if (event.type === 'reasoning.step' && event.step.type !== 'answer') this.addData('step', event.step);
    else if (event.type === 'reasoning.result') this.pause(event.result.pending ?? []);
    return this.out.splice(0);
  }

  /** What follows the last event. Only now is the client asked for anything, as only now can the run be resumed. */
  end(runId: string): Chunk[] {
    const { result, out } = this;
    const { status = 'interrupted', pending, usage, changes, unread } = result ?? {};
    for (const { name: toolName, input, external, ...call } of pending ?? []) {
      const toolCallId = toolCallIdOf(call);
      if (this.forClient.has(call.id))
        out.push({ type: 'tool-input-available', toolCallId, toolName, input, providerExecuted: false });
      if (!external) out.push({ type: 'tool-approval-request', toolCallId, approvalId: toolCallId });
    }
    if (!pending) {
      this.calls.clear();
      // A cancel takes back the text that had streamed, but the user who stopped it has read that.
      if (status === 'cancelled' && !this.beside) this.held = this.unfinished.text;
      // With answered calls in its last step, `useChat` would send the answers again.
      if (this.held) this.addText('');
      else if (!this.beside) out.push({ type: 'start-step' });
    }
    this.endPart();
    const messageMetadata = { runId, status, usage, changes, unread };
    out.push({ type: 'message-metadata', messageMetadata });
    const errorText = result ? result.error?.message : `Run ${runId} stopped before its end. It can be resumed.`;
    if (errorText) out.push({ type: 'error', errorText });
    else if (status === 'cancelled') out.push({ type: 'abort' });
    else out.push({ type: 'finish', finishReason: pending ? 'tool-calls' : status === 'limited' ? 'length' : 'stop' });
    return out.splice(0);
  }

  /** Approvals beside a call for the browser are handed over with it, or its result would be sent again and again. */
  private pause(pending: readonly PendingCall[]): void {
    this.endPart();
    if (pending.some(({ external }) => external)) for (const { id } of pending) this.forClient.add(id);
  }

  private addText(text: string): void {
    this.held += text;
    if (this.calls.size) return;
    if (!this.beside) {
      this.endPart();
      this.out.push({ type: 'start-step' });
      this.beside = [];
    }
    this.stream('text', this.held);
    this.held = '';
  }

  /** A preamble stays, as the words before a call. */
  private discard(keep: boolean): void {
    this.endPart();
    if (this.beside && !keep) this.out.push({ type: 'reset-step' }, ...this.beside);
    this.beside = undefined;
    this.held = '';
  }

  private addTool(event: RunEvent): void {
    if (!('id' in event && 'name' in event)) return;
    const { out, calls } = this;
    const toolCallId = toolCallIdOf(event);
    if (event.type === 'tool.call' || event.type === 'tool.approval') {
      // A step of a plan is first heard of when it is reviewed, and is called only after that.
      if (calls.has(event.id)) return;
      this.discard(true);
      // A peer's calls get a step apart from the call of the peer, which stays open around them.
      if ([...calls.values()].at(-1) !== event.scope) out.push({ type: 'start-step' });
      calls.set(event.id, event.scope);
      out.push({
        type: 'tool-input-available',
        toolCallId,
        toolName: event.name,
        input: event.input,
        providerExecuted: true,
      });
    } else if (event.type === 'tool.progress') {
      if (calls.has(event.id))
        out.push({ type: 'tool-output-available', toolCallId, output: event.value, preliminary: true });
    } else if (event.type === 'tool.result' && calls.delete(event.id)) {
      const { approved, reason, isError, text, value = text } = event;
      const approval = { toolCallId, approvalId: toolCallId };
      if (approved !== undefined) {
        out.push({ type: 'tool-approval-request', ...approval });
        out.push({ type: 'tool-approval-response', approvalId: toolCallId, approved, reason });
      }
      const call = { toolCallId, providerExecuted: !this.forClient.has(event.id) };
      if (approved === false) out.push({ type: 'tool-output-denied', toolCallId });
      else if (isError) out.push({ type: 'tool-output-error', ...call, errorText: text });
      else out.push({ type: 'tool-output-available', ...call, output: value });
    }
  }

  private addData(name: string, data: object): void {
    this.push({ type: `data-${name}`, data });
  }

  private stream(kind: 'text' | 'reasoning', delta: string): void {
    if (this.open?.kind !== kind) {
      this.endPart();
      this.open = { kind, id: String(++this.parts) };
      this.push({ type: `${kind}-start`, id: this.open.id });
    }
    this.push({ type: `${kind}-delta`, id: this.open.id, delta });
  }

  private endPart(): void {
    if (this.open) this.push({ type: `${this.open.kind}-end`, id: this.open.id });
    this.open = undefined;
  }

  private push(chunk: Chunk): void {
    this.out.push(chunk);
    if (!chunk.type.startsWith('text-')) this.beside?.push(chunk);
  }
}
