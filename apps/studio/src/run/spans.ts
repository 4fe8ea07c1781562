import type { Change, Json, JsonObject, PlannedWrite, RunEvent, Usage } from '@mull/core';

/** A model call, a tool call, a sub-run, or the wait before a retry. */
export interface Span {
  key: string;
  /** As its events name it. */
  id?: string;
  kind: 'model' | 'tool' | 'subrun' | 'wait';
  name: string;
  scope: string;
  start: number;
  end?: number;
  failed?: boolean;
  /** In a fork, it came from the original's record. */
  recorded?: boolean;

  /** Of a model call only, so that these add up to the run's. */
  usage?: Usage;
  /** Its place among the journal's model calls. One that was abandoned has none. */
  ordinal?: number;
  retry?: boolean;
  /** The conversation was compacted for this call. */
  compacted?: boolean;

  /** Where a person was asked. */
  decision?: 'waiting' | 'approved' | 'denied';
  reason?: string;
  /** What they were asked. `plan` counts the run's plans, and `step` is the call's number in them. */
  asked?: { input: JsonObject; why?: string; step?: number; plan?: number };
  /** Its status in the run's `changes`. */
  change?: Change['status'];
  errorCode?: string;
  /** Its result comes from outside, as the answer to a question does. */
  external?: boolean;
  /** What the model said as it made the call. */
  preamble?: string;
  input?: JsonObject;
  /** A person changed the arguments. */
  edited?: boolean;
  /** A fork has put `text` in place of what the tool gave. */
  resultEdited?: boolean;
  progress?: Json;
  /** A tool's whole result, or a model's error. */
  text?: string;

  /** Of a sub-run that was a dry run: the writes that it held. */
  plan?: PlannedWrite[];
}

/** For a call that waits for a person again, after a cancel had withdrawn it. */
const UNENDED = { end: undefined, failed: undefined, change: undefined, errorCode: undefined, text: undefined };

/** A model is shown a long result clipped, and the event's `value` then has all of it. */
function wholeText({ text, value }: { text: string; value?: Json }): string {
  const whole = typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
  return whole.length > text.length ? whole : text;
}

/** Gathers a run's spans from its events. */
export class Spans {
  readonly all: Span[] = [];
  private readonly latest = new Map<string, Span>();
  /** By scope, what bears on its next model call. */
  private readonly failures = new Map<string, { at: number; waitMs: number; retried?: boolean }>();
  private readonly compacted = new Set<string>();
  private results = 0;
  private plans = { count: 0, closed: true };

  tool(id: string): Span | undefined {
    return this.latest.get(`tool ${id}`);
  }

  hear(event: RunEvent, recorded: boolean): void {
    const { at: end, scope } = event;
    const amend = (key: string, news: Partial<Span>) => Object.assign(this.latest.get(key) ?? {}, news);
    switch (event.type) {
      case 'model.call':
        this.openModelCall(event);
        break;
      case 'model.result': {
        const { id, error, usage, durationMs } = event;
        // A call that is made again after the run had ended keeps its id, and may not be announced twice.
        const known = this.latest.get(`model ${id}`);
        if (known?.end !== undefined) this.open('model', id, event.model, scope, end - durationMs).retry = true;
        // Older runs do not announce a call again after a crash, and the time until the resume is not the model's.
        else if (known) known.start = Math.max(known.start, end - durationMs);
        const abandoned = error?.code === 'abandoned';
        const ordinal = abandoned ? undefined : this.results++;
        const text = abandoned ? 'Given up before it had ended.' : error?.message;
        amend(`model ${id}`, { name: event.model, end, failed: !!error && !abandoned, text, usage, ordinal, recorded });
        if (error) this.failures.set(scope, { at: end, waitMs: error.retryAfterMs ?? 0 });
        break;
      }
      case 'warning':
        if (event.code === 'retry') Object.assign(this.failures.get(scope) ?? {}, { retried: true });
        break;
      case 'conversation.compacted':
        this.compacted.add(scope);
        break;
      case 'tool.call':
        this.open('tool', event.id, event.name, scope, end).input = event.input;
        break;
      case 'tool.held':
        this.plans.closed = true;
        break;
      case 'tool.approval':
        this.ask(event);
        break;
      case 'tool.external':
        amend(`tool ${event.id}`, { ...UNENDED, external: true, asked: { input: event.input } });
        break;
      case 'tool.progress':
        amend(`tool ${event.id}`, { progress: event.value });
        break;
      case 'tool.result':
        this.endToolCall(event, recorded);
        break;
      case 'subrun.start':
        this.open('subrun', scope, subRunName(scope, event.strategy), scope, end).plan = event.dryRun && [];
        break;
      case 'subrun.result':
        amend(`subrun ${scope}`, { end, failed: event.status === 'failed', recorded });
        if (event.plan && this.latest.get(`subrun ${scope}`)?.plan) amend(`subrun ${scope}`, { plan: event.plan });
    }
  }

  private ask({ id, input, why, step }: RunEvent & { type: 'tool.approval' }): void {
    const span = this.tool(id);
    if (!span) return;
    if (step && !span.asked && this.plans.closed) this.plans = { count: this.plans.count + 1, closed: false };
    // A step that is asked about again, after a resume or with its real arguments, stays in its plan.
    const place = span.asked?.step ? span.asked : step && { step, plan: this.plans.count };
    Object.assign(span, UNENDED, { decision: 'waiting', asked: { ...(place || {}), input, why } });
  }

  private endToolCall(event: RunEvent & { type: 'tool.result' }, recorded: boolean): void {
    const { id, name, scope, at: end, isError, input, approved, reason, originalInput, change, errorCode } = event;
    let span = this.tool(id);
    // A call that a retry or a resume makes again keeps its id, and is not announced twice.
    if (span?.end !== undefined)
      span = Object.assign(this.open('tool', id, name, scope, end), {
        retry: true,
        asked: span.asked,
        external: span.external,
      });
    if (!span) return;
    if (!span.asked) span.start = Math.max(span.retry ? 0 : span.start, end - event.durationMs);
    const decision = approved === undefined ? undefined : approved ? 'approved' : 'denied';
    const failed = isError && decision !== 'denied';
    Object.assign(span, { end, failed, input, text: wholeText(event), decision, reason, change, errorCode, recorded });
    Object.assign(span, { edited: !!originalInput, resultEdited: event.edited });
  }

  private openModelCall({ id, model, scope, at }: RunEvent & { type: 'model.call' }): void {
    const failure = this.failures.get(scope);
    this.failures.delete(scope);
    // Older runs announced a retry before its wait, which was at least as long as the server had asked.
    const start = failure?.retried ? Math.max(at, failure.at + failure.waitMs) : at;
    if (failure?.retried) this.open('wait', id, 'before a retry', scope, failure.at).end = start;
    const news = { retry: failure?.retried, compacted: this.compacted.delete(scope) };
    Object.assign(this.open('model', id, model, scope, start), news);
  }

  private open(kind: Span['kind'], id: string, name: string, scope: string, start: number): Span {
    const span = { key: `${kind} ${this.all.length}`, id, kind, name, scope, start };
    this.all.push(span);
    this.latest.set(`${kind} ${id}`, span);
    return span;
  }
}

/** A peer goes by its own name, which ends its scope. */
function subRunName(scope: string, strategy: string): string {
  const name = /([^/]*)#\d+$/.exec(scope)?.[1] ?? strategy;
  return name === strategy || strategy === 'direct' ? name : `${name} (${strategy})`;
}

/** What some model calls spent. The cost is `partial` if one of them had no price. */
export function spentBy(spans: readonly Span[]): { tokens: number; cost?: number; partial: boolean } {
  const used = spans.flatMap(({ usage }) => (usage?.totalTokens ? usage : []));
  const costs = used.flatMap(({ cost }) => cost ?? []);
  return {
    tokens: used.reduce((sum, { totalTokens }) => sum + totalTokens, 0),
    cost: costs.length ? costs.reduce((sum, cost) => sum + cost) : undefined,
    partial: costs.length < used.length,
  };
}
