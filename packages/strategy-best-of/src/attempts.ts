import { type ContentPart, type Result, type StrategyContext, type ToolRequest, textOf } from '@mull/core';
import { CallLedger, intercept, section, withLines } from '@mull/core/strategy';
import type { Method, Settings } from './options.js';

export interface Tried<C> {
  /** Its node in the trace. */
  id: string;
  method: Method<C>;
  result: Result;
  /** The attempt that it was told of. */
  after?: Tried<C>;
}

/** One run's attempts. They share one ledger, so a side effect runs once however many of them ask for it. */
export class Attempts<C> {
  readonly tried: Tried<C>[] = [];
  private readonly ledger = new CallLedger();

  constructor(
    private readonly settings: Settings<C>,
    readonly task: ContentPart[],
    private readonly context: StrategyContext<C>,
  ) {}

  get room(): number {
    return Math.min(this.settings.maxAttempts, this.context.limits.maxSteps) - this.tried.length;
  }

  /** `lines` are what it is told of the attempt `after`. */
  async run(method: Method<C>, lines: string[] = [], after?: Tried<C>): Promise<Tried<C>> {
    const { context, settings } = this;
    const { name, model, prompt } = method;
    const id = `attempt ${this.tried.length + 1}`;
    const node = { id, parents: after ? [after.id] : [], state: 'running' };
    context.step({ type: 'attempt', content: name, node });

    const temperature = this.tried.some((earlier) => earlier.method === method) ? settings.temperature : undefined;
    const tool = this.toolOfAttempt();
    const strategy = intercept(method.strategy, (inner) => ({
      tool: (call) => tool(call, inner),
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
    const result = await context.run(strategy, task, { name, model, history, output, quiet: true });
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

  /**
   * Two attempts word one email differently, so an attempt that is only a second opinion may not use a tool in a new
   * way once another has. One that mends a rejected answer may.
   */
  private toolOfAttempt() {
    const { ledger, settings } = this;
    const attempt = ledger.attempt();
    const earlier = new Set(settings.verify ? [] : ledger.entries);
    return (call: ToolRequest, context: StrategyContext<C>) => {
      const made = ledger.sideEffects(context).filter((entry) => earlier.has(entry) && entry.call.name === call.name);
      if (!made.length || call.problem || ledger.find(call, context).length) return attempt(call, context);
      const told = made.map(({ call: { input }, result }) => ({ input, result: result && textOf(result.content) }));
      const text = section(settings.prompts.refused, told).slice(0, context.limits.maxObservationChars);
      return ledger.reuse({ call }, call, context, text);
    };
  }
}
