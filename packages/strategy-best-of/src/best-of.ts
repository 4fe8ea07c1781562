import {
  type ContentPart,
  defineStrategy,
  isStop,
  type Outcome,
  type Strategy,
  type StrategyContext,
  strategyInfo,
} from '@mull/core';
import { mayWrite } from '@mull/core/strategy';
import { Agreement } from './agreement.js';
import { Attempts, type Decision } from './attempts.js';
import { type BestOfOptions, type Settings, settle } from './options.js';
import { Verification } from './verification.js';

/** Tries a task in several ways, and stops once two of them agree or `verify` accepts one. Only that one's writes are made. */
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
  const decider = new (settings.verify ? Verification : Agreement)(settings, attempts, context);
  let limit: Outcome | undefined;
  try {
    await decider.run();
  } catch (error) {
    if (!isStop(error)) throw error;
    limit = { status: 'limited', reason: error.reason };
  }
  const decision = decider.conclude();
  if (decision?.answer) {
    const outcome = await carryOut(limit ? { ...decision, writes: 'drop' } : decision, settings, attempts, context);
    if (outcome.answer)
      context.step({ type: 'answer', content: outcome.answer, confidence: outcome.confidence?.value });
    return { ...outcome, ...limit };
  }
  // With nothing to choose from, the run ends as an attempt did: with part of an answer, a limit or an error.
  const all = attempts.tried.map(({ result }) => result);
  const results = attempts.acted ? all.filter(({ changes }) => changes.length) : all;
  const ended =
    results.find(({ answer, plan }) => answer && !plan) ?? results.find(({ reason }) => reason) ?? results[0];
  if (!ended?.plan || ended.error) return limit ?? { ...ended, plan: undefined };
  return { status: 'limited', reason: ended.reason ?? 'attempts', answer: unchanged(settings, attempts), ...limit };
}

/** With no answer, the runtime asks for one, which can then tell of what unmarked tools have done. */
const unchanged = <C>({ prompts }: Settings<C>, { acted }: Attempts<C>) => (acted ? undefined : prompts.unchanged);

/** A dry run's answer was written as if its writes had been made, so it never stands as it is. */
async function carryOut<C>(
  { chosen, writes, ...outcome }: Decision<C>,
  settings: Settings<C>,
  attempts: Attempts<C>,
  context: StrategyContext<C>,
): Promise<Outcome> {
  if (!chosen.result.plan) return outcome;
  if (writes === 'drop') return { ...outcome, answer: unchanged(settings, attempts), confident: false };
  const asking = { ask: 'always', why: settings.prompts.unagreed } as const;
  const applied = await context.apply(chosen.result, writes === 'ask' ? asking : {});
  const { status, answer, reason, error, confident, changes } = applied;
  const ran = changes.some(
    ({ name, status }) =>
      /^(done|failed|unknown)$/.test(status) && mayWrite(context.tools.find((tool) => tool.name === name)),
  );
  if (writes === 'ask' && !ran && !attempts.acted)
    return { ...outcome, answer: settings.prompts.unchanged, confident: false };
  return { ...outcome, status, answer, reason, error, confident: confident && outcome.confident !== false };
}
