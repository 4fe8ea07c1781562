import {
  type Agent,
  type AgentOptions,
  checkOptions,
  createAgent,
  type Model,
  ReActLoop,
  type Result,
  type ResumeOptions,
  type RunEvent,
  type RunOptions,
  type Task,
  type Usage,
} from '@mull/core';
import { badConfig, checkPart } from './checks.js';
import { ComplexityClassifier } from './complexity-classifier.js';
import type { Classifier, ReasoningDecision } from './decision.js';
import { route } from './route.js';

type Shared = 'name' | 'tools' | 'limits' | 'prices' | 'middleware' | 'approve' | 'journal' | 'onEvent';

export interface ReasoningAgentConfig<C = unknown> extends Pick<AgentOptions<C>, Shared> {
  /** For simple queries, and the fallback. */
  fastLlm: Model;
  /** For complex queries. */
  reasoningLlm: Model;
  /** `react` is the text protocol, `function_calling` the native one. Defaults to native where both models have it. */
  agentType?: 'react' | 'function_calling';
  /** Rounds of each path's loop. Default 10. */
  maxIterations?: number;
  systemPrompt?: string;
  /** Without one, the heuristic decides. */
  classifierLlm?: Model;
  /** Must hold `{query}`. */
  classifierPrompt?: string;
  /** The least heuristic score that is complex. Default 2. */
  complexityThreshold?: number;
  /** Replaces the three options above, as with `learnedClassifier()`. */
  classifier?: Classifier;
  /** For each call of the reasoning model. Default 15,000. `null` adds none. */
  thinkingBudgetTokens?: number | null;
  /** For the whole reasoning path. Default 30. `null` leaves only `limits`. */
  timeoutSeconds?: number | null;
  /** Take the fast path when the reasoning path fails, times out or overruns its budget. Default true. */
  fallbackOnError?: boolean;
}

export type RoutedResult<O = unknown> = Result<O> & {
  /** `null` when the run ended before the query was classified. */
  decision: ReasoningDecision | null;
  /** The reasoning path's part of `usage`. `null` when it was not taken, or the whole run was stopped during it. */
  reasoningUsage: Usage | null;
  /** An error code, a colon, and the message. */
  fallbackReason: string | null;
};

type RoutedEvent<O> =
  | Exclude<RunEvent<O>, { type: 'reasoning.result' }>
  | (Extract<RunEvent<O>, { type: 'reasoning.result' }> & { result: RoutedResult<O> });

/** An agent with `route()` as its strategy. Concurrent runs share nothing but the `last…` mirrors. */
export class ReasoningAgent<C = unknown> {
  /** The agent underneath, for `replay` and `asTool`. */
  readonly agent: Agent<C>;
  private last: Pick<RoutedResult, 'decision' | 'reasoningUsage' | 'fallbackReason'> | undefined;

  constructor(config: ReasoningAgentConfig<C>) {
    checkConfig(config);
    this.agent = createAgent(toAgentOptions(config));
  }

  get lastDecision(): ReasoningDecision | null {
    return this.last?.decision ?? null;
  }

  /** The reasoning path's. */
  get lastUsage(): Usage | null {
    return this.last?.reasoningUsage ?? null;
  }

  get lastFallbackReason(): string | null {
    return this.last?.fallbackReason ?? null;
  }

  async run<O = undefined>(query: Task, options?: RunOptions<C, O>): Promise<RoutedResult<O>> {
    return this.finished(await this.agent.run(query, options));
  }

  /** The same run as events, each as it happens. Leaving the loop early cancels it. */
  stream<O = undefined>(query: Task, options: RunOptions<C, O> = {}): AsyncIterableIterator<RoutedEvent<O>> {
    const onEvent = (event: RunEvent<O>) => {
      if (event.type === 'reasoning.result') this.finished(event.result);
      options.onEvent?.(event);
    };
    return this.agent.stream(query, { ...options, onEvent }) as AsyncIterableIterator<RoutedEvent<O>>;
  }

  /** Continues a paused, cancelled or crashed run. */
  async resume<O = undefined>(runId: string, options?: ResumeOptions<C, O>): Promise<RoutedResult<O>> {
    return this.finished(await this.agent.resume(runId, options));
  }

  private finished<O>(result: Result<O>): RoutedResult<O> {
    // Steps, since a paused or cancelled run has no metadata.
    const { steps, metadata } = result.trace;
    const noted = (type: string) => steps.find((step) => step.type === type && !step.scope)?.metadata;
    this.last = {
      decision: (noted('route')?.decision ?? null) as ReasoningDecision | null,
      reasoningUsage: (metadata.reasoningUsage ?? null) as Usage | null,
      fallbackReason: (noted('fallback')?.reason ?? null) as string | null,
    };
    return Object.assign(result, this.last);
  }
}

function toAgentOptions<C>(config: ReasoningAgentConfig<C>): AgentOptions<C, undefined> {
  const {
    fastLlm,
    reasoningLlm,
    agentType = fastLlm.capabilities.tools && reasoningLlm.capabilities.tools ? 'function_calling' : 'react',
    maxIterations,
    systemPrompt = 'You are a helpful AI assistant.',
    classifierLlm: llm,
    classifierPrompt: prompt,
    complexityThreshold: threshold,
    classifier = new ComplexityClassifier({ llm, prompt, threshold }),
    thinkingBudgetTokens,
    timeoutSeconds = 30,
    fallbackOnError,
    ...shared
  } = config;
  // With no tools and no choice made, there is no protocol to explain to the model.
  const inText = agentType === 'react' && (config.agentType || config.tools?.length);
  const loop = new ReActLoop('react', { protocol: inText ? 'text' : 'native' });
  const timeoutMs = timeoutSeconds && timeoutSeconds * 1000;
  // The default limits of a call and of a run must not cut a long timeout short.
  const room =
    timeoutMs && timeoutMs > 120_000 ? { stepTimeoutMs: timeoutMs, totalTimeoutMs: timeoutMs + 600_000 } : {};
  return {
    ...shared,
    model: fastLlm,
    instructions: systemPrompt,
    limits: { ...room, ...shared.limits, ...(maxIterations && { maxSteps: maxIterations }) },
    strategy: route({
      reasoningModel: reasoningLlm,
      fastStrategy: loop,
      reasoningStrategy: loop,
      classifier,
      thinkingBudgetTokens,
      timeoutMs,
      fallbackOnError,
    }),
  };
}

function checkConfig<C>(config: ReasoningAgentConfig<C>): void {
  const owner = 'ReasoningAgent';
  checkOptions(owner, config, {
    fastLlm: 'any',
    reasoningLlm: 'any',
    tools: 'array',
    agentType: ['react', 'function_calling'],
    maxIterations: 'count',
    systemPrompt: 'string',
    classifierLlm: 'any',
    classifierPrompt: 'string',
    complexityThreshold: 'number',
    classifier: 'any',
    thinkingBudgetTokens: config?.thinkingBudgetTokens === null ? 'any' : 'count',
    timeoutSeconds: config?.timeoutSeconds === null ? 'any' : 'positive',
    fallbackOnError: 'boolean',
    name: 'string',
    limits: 'object',
    prices: 'object',
    middleware: 'array',
    approve: 'function',
    journal: 'any',
    onEvent: 'function',
  });
  for (const name of ['fastLlm', 'reasoningLlm'] as const) {
    checkPart(owner, name, 'model', config[name]);
    if (config.agentType === 'function_calling' && !config[name].capabilities.tools) {
      throw badConfig(`${owner}: agentType is "function_calling", but ${name} takes no native tools: use "react".`);
    }
  }
  if (config.classifierLlm !== undefined) checkPart(owner, 'classifierLlm', 'model', config.classifierLlm);
  if (config.classifier === undefined) return;
  checkPart(owner, 'classifier', 'classifier', config.classifier);
  const ignored = (['classifierLlm', 'classifierPrompt', 'complexityThreshold'] as const).find(
    (name) => config[name] !== undefined,
  );
  if (ignored) throw badConfig(`${owner}: ${ignored} has no effect beside classifier: remove one of the two.`);
}
