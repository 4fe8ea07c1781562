export { type CompareOptions, compare } from './compare.js';
export type { Comparison, ComparisonTask, Difference, StrategySummary, TaskOutcome } from './comparison.js';
export { findingsOf } from './report/findings.js';
export { htmlReport } from './report/html-report.js';
export { textReport } from './report/text-report.js';
export { routingOutcomes } from './routing-outcomes.js';
export type { Scorer } from './scoring.js';
export { parseTasks, type ReadTasksOptions, readTasks } from './tasks/read-tasks.js';
