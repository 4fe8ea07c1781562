export { type CompareOptions, compare, type Variant } from './compare.js';
export type {
  Call,
  Comparison,
  ComparisonTask,
  Difference,
  StrategySummary,
  Tally,
  TaskOutcome,
} from './comparison.js';
export type { Environment } from './evaluator.js';
export { checkBaseline, type Gate, regressions } from './gate.js';
export { findingsOf } from './report/findings.js';
export { htmlReport } from './report/html-report.js';
export { textReport } from './report/text-report.js';
export { routingOutcomes } from './routing-outcomes.js';
export type { Score, Scorer, Scoring } from './scoring.js';
export { parseTasks, type ReadTasksOptions, readTasks } from './tasks/read-tasks.js';
