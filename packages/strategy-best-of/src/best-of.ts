import {
  type ContentPart,
  defineStrategy,
  isStop,
  type Outcome,
  type Strategy,
  type StrategyContext,
  strategyInfo,
} from '@mull/core';
import { Agreement } from './agreement.js';
import { Attempts } from './attempts.js';
import { type BestOfOptions, type Settings, settle } from './options.js';
import { Verification } from './verification.js';

/** Tries a task in several ways, and stops once two of them agree or `verify` accepts an answer. */
export function bestOf<C = unknown>(options: BestOfOptions<C>): Strategy<C> {
  const settings = settle(options);
  const { methods, verify, maxAttempts, temperature } = settings;
  const attempts = methods.map(({ name, strategy, model, prompt }) => ({
    name,
    strategy: strategyInfo(strategy),
    model: model?.id,
    prompt,
  }));
  return defineStrategy<C>({
    name: 'best_of',
    version: '2.0.0',
    capabilities: [
      'voting',
      ...(methods.some(({ strategy }) => strategy.capabilities.includes('tools')) ? ['tools'] : []),
    ],
    config: JSON.parse(
      JSON.stringify({ attempts, verifies: !!verify, maxAttempts, temperature, prompts: options.prompts }),
    ),
    reason: (task, context) => reason(settings, task, context),
  });
}

async function reason<C>(settings: Settings<C>, task: ContentPart[], context: StrategyContext<C>): Promise<Outcome> {
  const attempts = new Attempts(settings, task, context);
  const decision = new (settings.verify ? Verification : Agreement)(settings, attempts, context);
  let limit: Outcome | undefined;
  try {
    await decision.run();
  } catch (error) {
    if (!isStop(error)) throw error;
    limit = { status: 'limited', reason: error.reason };
  }
  const outcome = decision.conclude();
  if (outcome?.answer) {
    context.step({ type: 'answer', content: outcome.answer, confidence: outcome.confidence?.value });
    return { ...outcome, ...limit };
  }
  // With nothing to choose from, the run ends as an attempt did: with part of an answer, a limit or an error.
  const results = attempts.tried.map(({ result }) => result);
  return limit ?? results.find(({ answer }) => answer) ?? results.find(({ reason }) => reason) ?? { ...results[0] };
}
