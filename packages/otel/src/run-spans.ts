import type { RunEvent } from '@mull/core';
import { type Attributes, context, type Span, SpanStatusCode, type Tracer, trace } from '@opentelemetry/api';
import { closingOf, type Facts, noteOf, type Opening, openingOf } from './conventions.js';

interface Operation {
  opening: Opening;
  startTime: Date;
  id: string;
  parent: Operation | undefined;
  children: Set<Operation>;
  /** It began before this pass, and was retold from the journal. */
  retold: boolean;
  span?: Span;
}

/**
 * The spans of one `run`, `resume` or `replay`. An operation gets its span only once something live happens in it,
 * so what a journal retells is not counted again.
 */
export class RunSpans {
  private readonly caller = context.active();
  private readonly operations = new Map<string, Operation>();
  private conversation: string | undefined;

  constructor(
    private readonly tracer: Tracer,
    private readonly captureContent: boolean,
  ) {}

  hear(event: RunEvent): void {
    if (event.type === 'reasoning.start') this.conversation = event.session;
    const opening = openingOf(event);
    if (opening) this.open(event, opening);
    const note = noteOf(event);
    const scope = note && !event.replayed && this.scopeOf(event.scope);
    if (scope) this.spanOf(scope).addEvent(note.name, this.attributesOf(note), new Date(event.at));
    this.close(event);
  }

  private open({ scope, at, replayed }: RunEvent, opening: Opening): void {
    const id = `${scope}|${opening.key}`;
    const parent = this.scopeOf(scope);
    const startTime = replayed ? new Date() : new Date(at);
    const operation = { id, opening, parent, startTime, retold: !!replayed, children: new Set<Operation>() };
    parent?.children.add(operation);
    this.operations.set(id, operation);
  }

  private close(event: RunEvent): void {
    const closing = closingOf(event);
    const operation = closing && this.operations.get(`${event.scope}|${closing.key}`);
    if (!operation) return;
    if (!event.replayed) {
      if (closing.ranMs !== undefined)
        operation.startTime = new Date(Math.max(event.at - closing.ranMs, operation.startTime.getTime()));
      const span = this.spanOf(operation).setAttributes(this.attributesOf(closing));
      const { error } = closing;
      if (error) span.setAttribute('error.type', error.code);
      if (error)
        span.setStatus({ code: SpanStatusCode.ERROR, message: this.captureContent ? error.message : undefined });
    }
    const paused = event.type === 'reasoning.result' && event.result.status === 'paused';
    this.end(operation, event, paused ? 'paused' : 'abandoned');
  }

  /** What is still open inside it ends too. A tool that waits for approval has not run, and so has no span yet. */
  private end(operation: Operation, event: RunEvent, leftAs: string): void {
    for (const child of operation.children) {
      child.span?.setAttribute('mull.status', leftAs);
      this.end(child, event, leftAs);
    }
    operation.span?.end(new Date(event.at));
    operation.parent?.children.delete(operation);
    this.operations.delete(operation.id);
  }

  /** The innermost scope that is open at `path`. */
  private scopeOf(path: string): Operation | undefined {
    const outer = () => this.scopeOf(path.slice(0, Math.max(0, path.lastIndexOf('/'))));
    return this.operations.get(`${path}|`) ?? (path ? outer() : undefined);
  }

  private spanOf(operation: Operation): Span {
    const { opening, parent, startTime, retold } = operation;
    operation.span ??= this.tracer.startSpan(
      opening.name,
      {
        kind: opening.kind,
        startTime,
        attributes: {
          ...this.attributesOf(opening),
          ...(this.conversation && { 'gen_ai.conversation.id': this.conversation }),
          ...(retold && { 'mull.resumed': true }),
        },
      },
      parent ? trace.setSpan(this.caller, this.spanOf(parent)) : this.caller,
    );
    return operation.span;
  }

  private attributesOf({ attributes, content }: Facts): Attributes {
    const all = Object.entries({ ...attributes, ...(this.captureContent && content) });
    return Object.fromEntries(all.filter(([, value]) => value !== undefined));
  }
}
