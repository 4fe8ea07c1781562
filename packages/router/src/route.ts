import {
  type ContentPart,
  checkOptions,
  defineStrategy,
  direct,
  isStop,
  type JsonObject,
  type Model,
  type Outcome,
  type Result,
  type RunError,
  type Strategy,
  type StrategyContext,
  textOf,
} from '@mull/core';
import { intercept } from '@mull/core/strategy';
import { checkPart } from './checks.js';
import { ComplexityClassifier } from './complexity-classifier.js';
import type { Classifier, ReasoningDecision } from './decision.js';
import { heuristicBecause } from './heuristic.js';
import { keepingMetadata } from './keeping-metadata.js';
import { ROUTE_PROMPTS, type RoutePrompts } from './prompts.js';

export interface RouteOptions<C = unknown> {
  /** For simple queries, and the fallback. Defaults to the agent's model. */
  fastModel?: Model;
  /** For complex queries. Defaults to the agent's model. */
  reasoningModel?: Model;
  /** Defaults to `direct`. */
  fastStrategy?: Strategy<C>;
  /** Defaults to `direct`. */
  reasoningStrategy?: Strategy<C>;
  /** Defaults to the heuristic of `ComplexityClassifier`. */
  classifier?: Classifier;
  /** For each call of the reasoning path. Defaults to the agent's `maxThinkingTokens`, or 15,000. `null` adds none. */
  thinkingBudgetTokens?: number | null;
  /** For the whole reasoning path. Default 30 s. `null` leaves only the agent's limits. */
  timeoutMs?: number | null;
  /** Take the fast path when the reasoning path fails, times out or overruns its budget. Default true. */
  fallbackOnError?: boolean;
  prompts?: Partial<RoutePrompts>;
}

const THINKING_BUDGET = 15_000;

/** Sends simple queries down a fast path, and complex ones down a reasoning path with a budget and a deadline. */
export function route<C = unknown>(options: RouteOptions<C> = {}): Strategy<C> {
  checkRouteOptions(options);
  const { fastModel, reasoningModel, fastStrategy = direct, reasoningStrategy = direct } = options;
  const { classifier = new ComplexityClassifier(), timeoutMs = 30_000, fallbackOnError = true } = options;
  const { thinkingBudgetTokens } = options;
  const prompts = { ...ROUTE_PROMPTS, ...JSON.parse(JSON.stringify(options.prompts ?? {})) };

  function budgetFor({ limits, capabilities }: StrategyContext<C>): number | undefined {
    if (thinkingBudgetTokens !== undefined) return thinkingBudgetTokens ?? undefined;
    // A budget turns thinking on, which someone who only routes between strategies has not asked for.
    const thinks = reasoningModel || !options.reasoningStrategy || capabilities.thinking;
    return limits.maxThinkingTokens ?? (thinks ? THINKING_BUDGET : undefined);
  }

  async function reason(task: ContentPart[], context: StrategyContext<C>, metadata: JsonObject): Promise<Outcome> {
    const { history, output } = context;
    const fast = { name: 'fast', model: fastModel, history, output, close: true };
    const made = await decide(classifier, textOf(task), context);
    // Journaled however it was reached, so that a resumed run keeps its path.
    const decision = await context.effect('route', () => made);
    const path = decision.complexity === 'complex' ? 'reasoning' : 'fast';
    metadata.decision = decision;
    context.step({ type: 'route', content: `Taking the ${path} path. ${decision.reason}`, metadata: { decision } });
    if (path === 'fast') return context.run(fastStrategy, task, fast);

    const tried = await context.run(reasoningStrategy, task, {
      name: 'reasoning',
      model: reasoningModel,
      history,
      output,
      limits: { maxThinkingTokens: budgetFor(context), totalTimeoutMs: timeoutMs ?? undefined },
    });
    metadata.reasoningUsage = { ...tried.usage };
    const error = failureOf(tried, timeoutMs);
    // Without messages, the closing call uses the strategy's own closing prompt.
    if (!error) return !tried.answer && reasoningStrategy.close ? { ...tried, messages: undefined } : tried;
    if (!fallbackOnError) return { status: 'failed', error, messages: tried.messages };

    metadata.fallbackReason = `${error.code}: ${error.message}`;
    const content = `Falling back to the fast path. ${error.message}`;
    context.step({ type: 'fallback', content, metadata: { code: error.code, reason: metadata.fallbackReason } });
    context.emit({ type: 'warning', code: 'fallback', message: content });
    const fallback = { ...fast, name: 'fallback', earlier: 'retry' } as const;
    if (!tried.usage.toolCalls) return context.run(fastStrategy, task, fallback);
    const rest: ContentPart[] = [
      { type: 'text', text: prompts.takeOver },
      ...task.filter(({ type }) => type === 'text'),
    ];
    return context.run(explainingRepeats(fastStrategy, prompts), rest, { ...fallback, history: tried.messages });
  }

  return defineStrategy<C>({
    name: 'router',
    version: '1.2.0',
    capabilities: [...new Set(['routing', ...fastStrategy.capabilities, ...reasoningStrategy.capabilities])],
    config: {
      fast: { model: fastModel?.id ?? null, strategy: fastStrategy.name },
      reasoning: { model: reasoningModel?.id ?? null, strategy: reasoningStrategy.name },
      ...(thinkingBudgetTokens !== undefined && { thinkingBudgetTokens }),
      timeoutMs,
      fallbackOnError,
    },
    reason: keepingMetadata(reason),
  });
}

/** Tells the model when the runtime has answered its call from the reasoning path's. Code may parse a result, so it is not told. */
function explainingRepeats<C>(strategy: Strategy<C>, { reused, unknown }: RoutePrompts): Strategy<C> {
  return intercept(strategy, (context) => ({
    async tool(call) {
      const result = await context.tool(call);
      if (!result.repeated || !call.id) return result;
      const said: ContentPart[] =
        result.errorCode === 'unknown_outcome' ? [{ type: 'text', text: unknown }] : result.content;
      return { ...result, content: [...said, { type: 'text', text: reused }] };
    },
  }));
}

/** A classifier's failure never ends the run. */
async function decide(classifier: Classifier, query: string, context: StrategyContext): Promise<ReasoningDecision> {
  let problem = 'Its complexity was neither "simple" nor "complex".';
  try {
    const given = await (classifier.classifyInRun?.(query, context) ??
      context.effect('classify', (signal) => classifier.classify(query, { signal })));
    if (given?.complexity === 'simple' || given?.complexity === 'complex') {
      return { complexity: given.complexity, reason: given.reason ?? '', score: given.score ?? null };
    }
  } catch (error) {
    if (isStop(error)) throw error;
    problem = (error as Error | undefined)?.message ?? String(error);
  }
  return heuristicBecause(problem, query);
}

/** A best-so-far answer stands, and so does a limit on steps, which the closing call sees to. */
function failureOf({ error, reason, answer }: Result, timeoutMs: number | null): RunError | undefined {
  if (reason !== 'time' || answer) return error;
  const within = timeoutMs ? ` after ${timeoutMs / 1000} s` : '';
  return { code: 'timeout', message: `The reasoning path timed out${within}: raise its timeout to give it longer.` };
}

function checkRouteOptions<C>(options: RouteOptions<C>): void {
  const parts = {
    fastModel: 'model',
    reasoningModel: 'model',
    fastStrategy: 'strategy',
    reasoningStrategy: 'strategy',
    classifier: 'classifier',
  } as const;
  checkOptions('route', options, {
    fastModel: 'any',
    reasoningModel: 'any',
    fastStrategy: 'any',
    reasoningStrategy: 'any',
    classifier: 'any',
    thinkingBudgetTokens: options?.thinkingBudgetTokens === null ? 'any' : 'count',
    timeoutMs: options?.timeoutMs === null ? 'any' : 'positive',
    fallbackOnError: 'boolean',
    prompts: 'object',
  });
  checkOptions('route prompts', options.prompts ?? {}, { takeOver: 'string', reused: 'string', unknown: 'string' });
  for (const name of Object.keys(parts) as (keyof typeof parts)[]) {
    if (options[name] !== undefined) checkPart('route', name, parts[name], options[name]);
  }
}
