// The parts of a comparison, for a tool that decides for itself what to run next, as @mull/learn does.
export { labelsOf } from '../breakdown.js';
export { type NamedTask, type RunFacts, scoreOf } from '../comparison.js';
export {
  createEvaluator,
  defaultConcurrency,
  type Entrant,
  type EvaluationOptions,
  evaluationRules,
  type Trial,
} from '../evaluator.js';
export { acceptedAnswers, expectedAnswer, expectedCalls, isRecord } from '../expected.js';
export { asText, badConfig, quoted } from '../messages.js';
export { pool } from '../pool.js';
export { counted, percent, points } from '../report/figures.js';
export { mean, pairedGain, SIGNIFICANT, signTest } from '../statistics.js';
export { nameTasks } from '../tasks/name-tasks.js';
