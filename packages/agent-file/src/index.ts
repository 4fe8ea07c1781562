export { findAgentFiles, readAgentId } from './find-agents.js';
export { type LoadedAgent, type LoadOptions, loadAgent, validateAgent } from './load-agent.js';
export { formatProblem, type Problem } from './problem.js';
export { findProject, openProject, type Plugin } from './project.js';
export { originOf, type RunOrigin } from './recipe.js';
export { type ReplayRunOptions, replayRun } from './replay-run.js';
export { listStrategies, type StrategyListing } from './strategies.js';
