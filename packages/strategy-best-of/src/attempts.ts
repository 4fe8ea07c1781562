import type { ContentPart, Outcome, Result, StrategyContext } from '@mull/core';
import { intercept, mayWrite, withLines } from '@mull/core/strategy';
import type { Method, Settings } from './options.js';

export interface Tried<C> {
  /** Its node in the trace. */
  id: string;
  method: Method<C>;
  result: Result;
  /** The attempt that it was told of. */
  after?: Tried<C>;
}

/** What a way of deciding makes of the attempts. */
export interface Decision<C> extends Pick<Outcome, 'status' | 'reason' | 'confident' | 'confidence' | 'metadata'> {
  chosen: Tried<C>;
  answer: string | undefined;
  /** Whether the chosen attempt's plan is applied, put to a person, or dropped. */
  writes: 'apply' | 'ask' | 'drop';
}

/** One run's attempts. Each is a dry run, so its declared writes wait until one attempt is chosen. */
export class Attempts<C> {
  readonly tried: Tried<C>[] = [];

  constructor(
    private readonly settings: Settings<C>,
    readonly task: ContentPart[],
    private readonly context: StrategyContext<C>,
  ) {}

  get room(): number {
    return Math.min(this.settings.maxAttempts, this.context.limits.maxSteps) - this.tried.length;
  }

  /** An unmarked tool cannot be held, so an attempt that used one may have done the task already. */
  get acted(): boolean {
    const changes = this.tried.flatMap(({ result }) => result.changes);
    const writes = new Set(this.context.tools.filter(mayWrite).map(({ name }) => name));
    return changes.some(({ name, status }) => writes.has(name) && (status === 'done' || status === 'unknown'));
  }

  /** `lines` are what it is told of the attempt `after`. */
  async run(method: Method<C>, lines: string[] = [], after?: Tried<C>): Promise<Tried<C>> {
    const { context, settings } = this;
    const { name, model, prompt } = method;
    const id = `attempt ${this.tried.length + 1}`;
    const node = { id, parents: after ? [after.id] : [], state: 'running' };
    context.step({ type: 'attempt', content: name, node });

    const temperature = this.tried.some((earlier) => earlier.method === method) ? settings.temperature : undefined;
    const strategy = intercept(method.strategy, (inner) => ({
      model(given) {
        const call = typeof given === 'string' ? { messages: [{ role: 'user' as const, content: given }] } : given;
        return inner.model({ ...call, temperature: call.temperature ?? temperature });
      },
    }));
    const { output } = context;
    // They come before the task, which a program may read as data and a small model should read last.
    const history = lines.length
      ? [...context.history, { role: 'user' as const, content: withLines([], lines) }]
      : context.history;
    const task = withLines(this.task, prompt ? [prompt] : []);
    const result = await context.run(strategy, task, {
      name,
      model,
      history,
      output,
      quiet: true,
      dryRun: true,
      earlier: 'retry',
    });
    const tried = { id, method, result, after };
    this.tried.push(tried);
    return tried;
  }

  mark({ id, method }: Tried<C>, state: string, observation?: string): void {
    this.context.step({
      type: 'attempt',
      content: method.name,
      observation,
      node: { id, state },
      metadata: { output: observation },
    });
  }
}
