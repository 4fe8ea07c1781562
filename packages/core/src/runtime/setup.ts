import type { AgentOptions, Limits, Middleware, Price } from '../contracts/agent.js';
import type { Model, ModelCapabilities } from '../contracts/model.js';
import type { Strategy } from '../contracts/strategy.js';
import { badConfig } from '../errors.js';
import { checkOptions } from '../options.js';
import { type Toolbox, toolbox } from '../tools/define-tool.js';

export const CONTRACT = 1;

const DEFAULT_LIMITS: Limits = {
  maxSteps: 10,
  stepTimeoutMs: 120_000,
  totalTimeoutMs: 600_000,
  maxModelCalls: 200,
  maxConcurrentTools: 8,
  maxObservationChars: 20_000,
};

/** What a scope works with. A sub-run starts from its parent's. */
export interface Setup {
  /** The model, then its fallbacks. */
  models: readonly Model[];
  capabilities: ModelCapabilities;
  instructions?: string;
  tools: Toolbox;
  limits: Limits;
  prices: Record<string, Price>;
  middleware: readonly Middleware[];
  quiet?: boolean;
}

/** Refuses a plug-in that is the wrong thing, or was written for another contract. */
export function checkContract(kind: 'model' | 'strategy' | 'journal', plugIn: unknown): void {
  const { contract, name, id } = (plugIn ?? {}) as Partial<Strategy & Model>;
  if (contract === CONTRACT) return;
  if (typeof plugIn === 'function') throw badConfig(`The ${kind} is a function: call it, as in ${name || kind}().`);
  if (contract === undefined) {
    const from = {
      model: 'a provider package',
      strategy: 'a strategy package or defineStrategy()',
      journal: 'a store',
    };
    throw badConfig(`The ${kind} is missing or is not a ${kind}: pass one from ${from[kind]}.`);
  }
  const fix = Number(contract) > CONTRACT ? 'upgrade @mull/core' : `upgrade the ${kind}'s package`;
  throw badConfig(
    `The ${kind} "${name ?? id ?? kind}" is written for contract ${contract}, but this @mull/core speaks contract ${CONTRACT}: ${fix}.`,
  );
}

export function mergeLimits(base: Limits, own: Partial<Limits> = {}): Limits {
  checkOptions('limits', own, {
    maxSteps: 'count',
    stepTimeoutMs: 'positive',
    totalTimeoutMs: 'positive',
    maxModelCalls: 'count',
    maxTokens: 'count',
    maxCost: 'positive',
    maxThinkingTokens: 'count',
    maxConcurrentTools: 'count',
    maxObservationChars: 'count',
  });
  const given = Object.entries(own).filter(([, value]) => value !== undefined);
  // JSON has no Infinity, and limits go into the journal.
  return { ...base, ...Object.fromEntries(given.map(([name, value]) => [name, Math.min(value, 2 ** 53 - 1)])) };
}

export function checkPriced({ models, prices, limits }: Setup): void {
  const unpriced = limits.maxCost && models.find(({ id }) => !Object.hasOwn(prices, id));
  if (!unpriced) return;
  throw badConfig(`maxCost needs a price for "${unpriced.id}": add prices: { "${unpriced.id}": { input, output } }.`);
}

export function setupOf(options: AgentOptions): Setup {
  checkOptions('createAgent', options, {
    name: 'string',
    model: 'any',
    fallbackModels: 'array',
    strategy: 'any',
    instructions: 'string|function',
    tools: 'array',
    output: 'object|function',
    limits: 'object',
    prices: 'object',
    middleware: 'array',
    approve: 'function',
    journal: 'any',
    onEvent: 'function',
  });
  const { model, fallbackModels = [], strategy, journal, prices = {}, middleware = [] } = options;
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
  const limits = mergeLimits(DEFAULT_LIMITS, options.limits);
  const setup = { models, capabilities: model.capabilities, tools: toolbox(options.tools), limits, prices, middleware };
  checkPriced(setup);
  return setup;
}
