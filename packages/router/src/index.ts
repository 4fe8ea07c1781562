export { type AutoOptions, type AutoStrategy, auto } from './auto.js';
export { ComplexityClassifier, type ComplexityClassifierOptions } from './complexity-classifier.js';
export type { Classifier, ReasoningDecision } from './decision.js';
export { type FitOptions, fitClassifier, type RoutingOutcome } from './learned/fit.js';
export {
  type LearnedClassifier,
  type LearnedClassifierOptions,
  learnedClassifier,
} from './learned/learned-classifier.js';
export type { ClassifierWeights } from './learned/weights.js';
export { ReasoningAgent, type ReasoningAgentConfig, type RoutedResult } from './reasoning-agent.js';
export { type RouteOptions, route } from './route.js';
export type { Selection, SelectionRule } from './selector.js';
