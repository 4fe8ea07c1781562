import {
  acceptedAnswers,
  asText,
  badConfig,
  createEvaluator,
  type EvaluationOptions,
  expectedCalls,
  type NamedTask,
} from '@mull/compare/evaluation';
import { type AgentOptions, defineStrategy } from '@mull/core';

const SAMPLE = 3;
const NONSENSE = 'Zzyzx.';
/** A scorer may look for the answer in one of these. */
const WRAPPINGS = ['Answer: $', 'The answer is $.', '#### $', '\\boxed{$}', '<answer>$</answer>', '{"answer":"$"}'];

/** A list means any one of its items, unless the agent's output is typed, and so may be a list itself. */
export const answerOf = (task: NamedTask, { output }: AgentOptions): unknown =>
  output && Array.isArray(task.expected) ? task.expected : acceptedAnswers(task)[0];

/**
 * Tries `setup`, the tools' marks and the scorer on replies that need no model. `answered` says whether the tasks'
 * expected answers are right as they stand, and so can serve as examples.
 */
export async function preflight(agent: AgentOptions, tasks: readonly NamedTask[], options: EvaluationOptions) {
  const { scorer, evaluate, within } = createEvaluator(tasks, { ...options, checkpoint: undefined });
  const { signal = new AbortController().signal } = options;
  const sample = tasks.slice(0, SAMPLE);
  const first = sample[0] as NamedTask;
  const { tools: setupTools, score: ownScorer } = await within(first, (environment) => environment);

  // A scorer of typed output may count on its shape, so it is shown no nonsense.
  const strategy = defineStrategy({
    name: 'preflight',
    reason: async () => (agent.output ? { status: 'failed' } : NONSENSE),
  });
  const stub = { name: strategy.name, agent: { model: agent.model, tools: agent.tools, strategy } };
  const blind = await evaluate(stub, first, { signal, contained: true });
  if (!blind) throw signal.reason;

  const answered = tasks.every((task) => !expectedCalls(task) && asText(answerOf(task, agent) ?? ''));
  if (!answered || ownScorer || scorer.name !== 'function') return { answered, setupTools };
  if (blind.correct) {
    throw badConfig(
      `The scoring function gives full marks to "${NONSENSE}" on task ${first.id}: make it tell right from wrong.`,
    );
  }
  for (const wrapping of ['$', ...WRAPPINGS]) {
    for (const task of sample) {
      const expected = answerOf(task, agent);
      const answer = wrapping.replace('$', () => asText(expected));
      const output = agent.output && expected;
      if (await scorer.score({ ...blind, answer, output }, task, signal))
        return { answered: wrapping === '$', setupTools };
    }
  }
  throw badConfig(
    `The scoring function gives 0 to the expected answer of task ${first.id} and others: fix it or, if "expected" is no answer, move it to "fields".`,
  );
}
