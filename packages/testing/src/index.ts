export { assertReplays, type RecordedRun } from './assert-replays.js';
export type { Check } from './check.js';
export { providerConformance } from './provider/conformance.js';
export type { ProviderFixture, ProviderKitOptions, ServerReply } from './provider/fixture.js';
export { type Script, type ScriptedModel, type ScriptedReply, scriptedModel } from './scripted-model.js';
export { storeConformance } from './store/conformance.js';
export { strategyConformance } from './strategy/conformance.js';
export type { StrategyKitOptions } from './strategy/trial.js';
