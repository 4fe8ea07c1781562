export * from './apply/index.js';
export type { LearnEvent, Phase, Standing } from './events.js';
export { type LearnOptions, learn } from './learn.js';
export { formatLearned, learnedReport } from './report.js';
