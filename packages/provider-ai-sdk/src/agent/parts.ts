import {
  MullError,
  type PendingCall,
  type Result,
  type RunEvent,
  type Tool,
  type ToolCall,
  type Usage,
} from '@mull/core';
import { type FinishReason, isDeepEqualData, type LanguageModelUsage, type TextStreamPart, type ToolSet } from 'ai';
import { approvalIdOf, type Chat, toolCallIdOf } from './chat.js';

export type Part = TextStreamPart<ToolSet>;
type Call = ToolCall & Pick<PendingCall, 'runId' | 'step'>;

export interface PartSettings {
  tools: ReadonlyMap<string, Tool>;
  modelId: string;
  /** This stream cannot take text back, so where a strategy may drop a draft, only the finished answer is sent. */
  streamsText: boolean;
}

function usageOf(calls: readonly Usage[]): LanguageModelUsage {
  const sum = (key: Exclude<keyof Usage, 'cost' | 'estimated'>) => calls.reduce((all, usage) => all + usage[key], 0);
  return {
    inputTokens: sum('inputTokens'),
    inputTokenDetails: {
      noCacheTokens: sum('inputTokens') - sum('cachedTokens') - sum('cacheWriteTokens'),
      cacheReadTokens: sum('cachedTokens'),
      cacheWriteTokens: sum('cacheWriteTokens'),
    },
    outputTokens: sum('outputTokens'),
    outputTokenDetails: {
      textTokens: sum('outputTokens') - sum('thinkingTokens'),
      reasoningTokens: sum('thinkingTokens'),
    },
    totalTokens: sum('totalTokens'),
  };
}

/**
 * Turns a run's events into the parts that `streamText` would give. A step lasts until all its calls have results,
 * because `useChat` looks only in the last step for calls that wait on it.
 */
export class Parts {
  /** The input that the client has been shown for each call, by `toolCallId`. */
  private readonly shown: Map<string, unknown>;
  /** The calls of this step that have no result yet, with their scopes. */
  private readonly open = new Map<string, { scope: string; name: string }>();
  /** Each held write's place in its plan, by call id. */
  private readonly planned = new Map<string, number>();
  private readonly usage: Usage[] = [];
  /** A step is `spent` once it has a result or a preamble: what the model says next starts another. */
  private step = { at: Date.now(), text: '', usageFrom: 0, toolMs: {} as Record<string, number>, spent: false };
  /** The text or reasoning that is being streamed. */
  private block: { kind: 'text' | 'reasoning'; id: string } | undefined;
  private ids = 0;

  constructor(
    private readonly settings: PartSettings,
    private readonly chat: Chat,
    private readonly send: (part: Part) => void,
  ) {
    this.shown = new Map(chat.inputs);
    send({ type: 'start' });
    // A resumed reply goes on in the step that paused, where the calls that it settles are.
    if (chat.task) send({ type: 'start-step', request: {}, warnings: [] });
    else this.step.spent = true;
  }

  add(event: RunEvent): void {
    if (event.type === 'tool.result') this.settle(event);
    else if (event.type === 'tool.call' || event.type === 'tool.approval') this.begin(event);
    else if (event.type === 'tool.held') this.planned.set(event.id, event.step);
    else if (event.replayed) return;
    else if (event.type === 'model.call') this.nextStepIfSpent();
    else if (event.type === 'model.result') this.usage.push(event.usage);
    else if (event.type === 'thinking.delta') this.stream('reasoning', event.text);
    else if (event.type === 'text.delta' && this.settings.streamsText) this.stream('text', event.text);
    else if (event.type === 'text.discard' && this.step.text) this.step.spent = true;
    else if (event.type === 'tool.progress' && this.shown.has(toolCallIdOf(event))) {
      const input = this.shown.get(toolCallIdOf(event));
      this.send({ type: 'tool-result', ...this.fields(event), input, output: event.value, preliminary: true });
    }
  }

  end({ runId, status, answer, pending, error, reason, changes, confident, plan }: Result, ticket?: string): void {
    if (answer && (this.step.spent || this.step.text.trim() !== answer)) {
      if (this.step.text || this.step.spent) this.nextStep();
      this.stream('text', answer);
    }
    this.endBlock();
    for (const [at, call] of pending?.entries() ?? []) this.ask(call, at ? undefined : ticket);
    // With answered calls in its last step, `useChat` would send the answers again.
    if (!pending && this.step.spent) this.nextStep();
    if (error) this.send({ type: 'error', error: new MullError(error.code, error.message) });
    const reasons = { completed: 'stop', paused: 'tool-calls', limited: 'length', failed: 'error', cancelled: 'other' };
    const finishReason = reasons[status] as FinishReason;
    this.finishStep(finishReason, JSON.parse(JSON.stringify({ runId, status, confident, changes, plan })));
    if (status === 'cancelled') this.send({ type: 'abort' });
    else this.send({ type: 'finish', finishReason, rawFinishReason: reason, totalUsage: usageOf(this.usage) });
  }

  /** Ends a reply whose run could not start. */
  fail(error: unknown): void {
    this.send({ type: 'error', error });
    this.finishStep('error');
    this.send({ type: 'finish', finishReason: 'error', rawFinishReason: undefined, totalUsage: usageOf(this.usage) });
  }

  private begin(event: Call & { type: string; scope: string }): void {
    const id = toolCallIdOf(event);
    // The client starts on its own tool as soon as it hears of the call, and can answer only once the run has paused.
    if (this.shown.has(id) || this.settings.tools.get(event.name)?.external) return;
    // A peer's call stays open around the peer's own calls, so these get a step without it.
    const inPeer = ({ scope, name }: { scope: string; name: string }) =>
      scope !== event.scope && this.settings.tools.get(name)?.peer;
    if ([...this.open.values()].some(inPeer)) this.nextStep();
    else if (!this.step.text) this.nextStepIfSpent();
    this.open.set(id, event);
    this.show(event);
  }

  private settle(event: Extract<RunEvent, { type: 'tool.result' }>): void {
    const { input, text, value = text, isError, durationMs } = event;
    const id = toolCallIdOf(event);
    if (this.chat.outputs.has(id)) return;
    if (!this.shown.has(id)) this.show(event);
    this.open.delete(id);
    this.step.spent = true;
    this.step.toolMs[id] = durationMs;
    const call = { ...this.fields(event), input };
    if (this.chat.decisions.get(id)?.approved === false && isError)
      this.send({ type: 'tool-output-denied', toolCallId: id, toolName: event.name });
    else if (isError) this.send({ type: 'tool-error', ...call, error: text.replace(/^Error: /, '') });
    else this.send({ type: 'tool-result', ...call, output: value });
  }

  private ask(call: PendingCall, ticket: string | undefined): void {
    const id = toolCallIdOf(call);
    const toolCall = this.callPart(call);
    // Repair or middleware may have changed the arguments, and the person must see those that will run.
    const stale = !isDeepEqualData(this.shown.get(id), call.input);
    if (call.external && ticket) this.send({ ...toolCall, providerMetadata: { mull: { ticket } } });
    else if (stale || (call.external && this.chat.decisions.has(id))) this.send(toolCall);
    if (!call.external)
      this.send({ type: 'tool-approval-request', approvalId: approvalIdOf(id, ticket), toolCall, reason: call.why });
  }

  private show(call: Call): void {
    this.endBlock();
    this.shown.set(toolCallIdOf(call), call.input);
    this.send(this.callPart(call));
  }

  private callPart(call: Call) {
    const { readOnly, destructive } = this.settings.tools.get(call.name) ?? {};
    const { step = this.planned.get(call.id) } = call;
    const marks = Object.entries({ step, readOnly, destructive }).filter(([, mark]) => mark !== undefined);
    const toolMetadata = marks.length ? Object.fromEntries(marks) : undefined;
    return { type: 'tool-call' as const, ...this.fields(call), input: call.input, toolMetadata };
  }

  /** A tool that the strategy brought is not in the agent's tool set, which makes it `dynamic`. */
  private fields(call: Omit<Call, 'input'>) {
    const dynamic = !this.settings.tools.has(call.name) || undefined;
    return { toolCallId: toolCallIdOf(call), toolName: call.name, dynamic: dynamic as undefined };
  }

  private stream(kind: 'text' | 'reasoning', text: string): void {
    this.nextStepIfSpent();
    if (this.block?.kind !== kind) {
      this.endBlock();
      this.block = { kind, id: String(++this.ids) };
      this.send({ type: `${kind}-start`, id: this.block.id });
    }
    if (kind === 'text') this.step.text += text;
    this.send({ type: `${kind}-delta`, id: this.block.id, text });
  }

  private endBlock(): void {
    if (this.block) this.send({ type: `${this.block.kind}-end`, id: this.block.id });
    this.block = undefined;
  }

  private nextStepIfSpent(): void {
    if (this.step.spent && !this.open.size) this.nextStep();
  }

  private nextStep(): void {
    this.finishStep('tool-calls');
    this.open.clear();
    this.step = { at: Date.now(), text: '', usageFrom: this.usage.length, toolMs: {}, spent: false };
    this.send({ type: 'start-step', request: {}, warnings: [] });
  }

  private finishStep(finishReason: FinishReason, mull?: Record<string, never>): void {
    this.endBlock();
    const { at, usageFrom, toolMs } = this.step;
    const usage = usageOf(this.usage.slice(usageFrom));
    const ms = Math.max(1, Date.now() - at);
    this.send({
      type: 'finish-step',
      response: { id: `step-${++this.ids}`, timestamp: new Date(at), modelId: this.settings.modelId },
      usage,
      performance: {
        stepTimeMs: ms,
        responseTimeMs: ms,
        toolExecutionMs: toolMs,
        effectiveOutputTokensPerSecond: ((usage.outputTokens ?? 0) * 1000) / ms,
        effectiveTotalTokensPerSecond: ((usage.totalTokens ?? 0) * 1000) / ms,
        outputTokensPerSecond: undefined,
        inputTokensPerSecond: undefined,
        timeToFirstOutputMs: undefined,
      },
      finishReason,
      rawFinishReason: undefined,
      providerMetadata: mull && { mull },
    });
  }
}
