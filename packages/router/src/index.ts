export { type AutoOptions, type AutoStrategy, auto } from './auto.js';
export { ComplexityClassifier, type ComplexityClassifierOptions } from './complexity-classifier.js';
export type { Classifier, ReasoningDecision } from './decision.js';
export { ReasoningAgent, type ReasoningAgentConfig, type RoutedResult } from './reasoning-agent.js';
export { type RouteOptions, route } from './route.js';
export type { Selection, SelectionRule } from './selector.js';
