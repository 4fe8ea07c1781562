import type { AgentOptions, Limits } from '../contracts/agent.js';
import { badConfig } from '../errors.js';
import { checkExamples } from '../examples/choose.js';
import { checkLimits, checkOptions } from '../options.js';
import { checkContract } from '../plug-ins.js';
import { checkPriced, type Settings } from '../scope/settings.js';
import { toolbox } from '../tools/define-tool.js';

const DEFAULT_LIMITS: Limits = {
  maxSteps: 10,
  stepTimeoutMs: 120_000,
  totalTimeoutMs: 600_000,
  maxModelCalls: 200,
  maxConcurrentTools: 8,
  maxObservationChars: 20_000,
};

export function mergeLimits(base: Limits, own: Partial<Limits> = {}): Limits {
  checkLimits('limits', own);
  const given = Object.entries(own).filter(([, value]) => value !== undefined);
  // JSON has no Infinity, and limits go into the journal.
  return { ...base, ...Object.fromEntries(given.map(([name, value]) => [name, Math.min(value, 2 ** 53 - 1)])) };
}

/** Checks an agent's options, and fills in the defaults. */
export function settingsOf(options: AgentOptions): Settings {
  checkOptions('createAgent', options, {
    name: 'string',
    model: 'any',
    fallbackModels: 'array',
    strategy: 'any',
    instructions: 'string|function',
    examples: 'array|object',
    tools: 'array',
    output: 'object|function',
    limits: 'object',
    prices: 'object',
    middleware: 'array',
    review: 'boolean',
    dryRun: 'boolean',
    confirmWrites: 'boolean',
    approve: 'function',
    journal: 'any',
    onEvent: 'function',
    compaction: 'object',
    prepareStep: 'function',
    guardrails: 'object',
    optionNames: 'object',
  });
  const { model, fallbackModels = [], strategy, journal, prices = {}, middleware = [] } = options;
  const { compaction, prepareStep, guardrails = {} } = options;
  const models = [model, ...fallbackModels];
  for (const each of models) checkContract('model', each);
  if (strategy !== undefined) checkContract('strategy', strategy);
  if (journal !== undefined) checkContract('journal', journal);
  for (const [id, price] of Object.entries(prices)) {
    const owner = `prices["${id}"]`;
    checkOptions(owner, price, { input: 'number', output: 'number', cachedInput: 'number', cacheWrite: 'number' });
    if (!(price.input >= 0 && price.output >= 0)) throw badConfig(`${owner} needs input and output, from 0 up.`);
  }
  for (const hooks of middleware) {
    if (!hooks?.model && !hooks?.tool) throw badConfig('Each middleware needs a model or a tool function.');
  }
  checkExamples(options.examples);
  checkOptions('guardrails', guardrails, { input: 'function', output: 'function' });
  if (compaction)
    checkOptions('compaction', { ...compaction, maxTokens: compaction.maxTokens ?? 0 }, { maxTokens: 'count' });
  const limits = mergeLimits(mergeLimits(DEFAULT_LIMITS, model.limits), options.limits);
  const [{ capabilities }, tools] = [model, toolbox(options.tools)];
  const { review, dryRun, confirmWrites } = options;
  const holds = dryRun ? 'dry-run' : review ? 'review' : undefined;
  const rules = { middleware, compaction, prepareStep, confirmWrites, holds } as const;
  const settings = { models, capabilities, tools, limits, prices, ...rules };
  checkPriced(settings);
  return settings;
}
