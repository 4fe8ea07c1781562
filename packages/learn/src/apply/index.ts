// What an agent in production needs, without the code that reads tasks and runs comparisons.
export { type ClassifyOptions, classify } from '../strategies/classify.js';
export { type ExtractOptions, extract, type Field } from '../strategies/extract.js';
export { type Learned, type LearnReport, type Lesson, type Measure, readLearned } from './learned.js';
export { changesSince } from './made-for.js';
export { type WithLearnedOptions, withLearned, withLesson } from './with-learned.js';
