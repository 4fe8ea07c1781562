import { checkOptions, createAgent, type Model, type Result, type StrategyContext } from '@mull/core';
import { badConfig, checkPart, checkQuery } from './checks.js';
import type { Classifier, ReasoningDecision } from './decision.js';
import { heuristic, heuristicBecause } from './heuristic.js';
import { askForVerdict, fillPrompt, readVerdict } from './model-verdict.js';
import { CLASSIFIER_PROMPT } from './prompts.js';

export interface ComplexityClassifierOptions {
  /** Asked for the verdict. Without one, or when it gives none, the heuristic decides. */
  llm?: Model;
  /** Must hold `{query}`, and ask for `simple` or `complex`. */
  prompt?: string;
  /** The least heuristic score that is complex. Default 2. */
  threshold?: number;
  /** For the model, retries included. Default 10 s. */
  timeoutMs?: number;
}

/** Tells simple queries from complex ones, by weighing signs of complexity or by asking a model. */
export class ComplexityClassifier implements Classifier {
  private readonly options: ComplexityClassifierOptions;

  constructor(options: ComplexityClassifierOptions = {}) {
    const owner = 'ComplexityClassifier';
    checkOptions(owner, options, { llm: 'any', prompt: 'string', threshold: 'number', timeoutMs: 'positive' });
    if (options.llm !== undefined) checkPart(owner, 'llm', 'model', options.llm);
    if (options.prompt?.includes('{query}') === false) {
      throw badConfig('The classifier prompt has no {query}: put it where the query should go.');
    }
    this.options = { ...options };
  }

  async classify(query: string, { signal }: { signal?: AbortSignal } = {}): Promise<ReasoningDecision> {
    checkQuery(query);
    const { llm, threshold } = this.options;
    if (!llm) return heuristic(query, threshold);
    let decision: ReasoningDecision | undefined;
    // A run of its own, for the retries and the deadline.
    const reason = async (_task: unknown, context: StrategyContext) => {
      decision = await this.classifyInRun(query, context);
      return decision.complexity;
    };
    const agent = createAgent({ model: llm, strategy: { ...askForVerdict, reason } });
    const { trace } = await agent.run('Classify the query.', { signal });
    signal?.throwIfAborted();
    return decision ?? heuristicBecause(trace.conclusion, query, threshold);
  }

  async classifyInRun(query: string, context: StrategyContext): Promise<ReasoningDecision> {
    const { llm, prompt = CLASSIFIER_PROMPT, threshold, timeoutMs = 10_000 } = this.options;
    // Journaled, so that a run resumed under a release with other keywords keeps its path.
    if (!llm) return context.effect('classify', () => this.classify(query));
    const result = await context.run(askForVerdict, fillPrompt(prompt, query), {
      model: llm,
      instructions: '',
      limits: { totalTimeoutMs: timeoutMs },
      quiet: true,
    });
    const complexity = readVerdict(result.answer ?? '');
    if (complexity) return { complexity, reason: `Model "${llm.id}" judged it ${complexity}.`, score: null };
    return heuristicBecause(problemOf(result, timeoutMs), query, threshold);
  }
}

function problemOf({ error, reason }: Result, timeoutMs: number): string {
  return error?.message ?? (reason === 'time' ? `No reply came in ${timeoutMs} ms.` : 'Its reply held no verdict.');
}
