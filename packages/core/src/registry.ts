import type { Strategy, StrategyInfo } from './contracts/strategy.js';
import { badConfig } from './errors.js';
import { suggest } from './options.js';
import { CONTRACT, checkContract } from './plug-ins.js';

/** Fills in the contract version and the defaults. */
export function defineStrategy<C = unknown>(
  strategy: Pick<Strategy<C>, 'name' | 'reason'> & Partial<Strategy<C>>,
): Strategy<C> {
  if (!strategy?.name || typeof strategy.reason !== 'function') {
    throw badConfig('A strategy needs a name and a reason(task, context) function.');
  }
  return { contract: CONTRACT, version: '0.0.0', capabilities: [], config: {}, ...strategy };
}

export const strategyInfo = ({ name, version, capabilities, config }: StrategyInfo): StrategyInfo => ({
  name,
  version,
  capabilities,
  config,
});

/** Each factory checks its own options, so the registry accepts any. */
export type StrategyFactory = (options: never) => Strategy;

export interface Registry {
  register(name: string, factory: StrategyFactory): Registry;
  has(name: string): boolean;
  names(): string[];
  /** Throws for an unknown name, with the near spelling. */
  create(name: string, options?: object): Strategy;
}

/** Strategies by name. Case, hyphens and underscores in a name do not matter. */
export function createRegistry(factories: Record<string, StrategyFactory> = {}): Registry {
  const entries = new Map<string, { name: string; factory: StrategyFactory }>();
  const keyOf = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');
  const registry: Registry = {
    register(name, factory) {
      if (typeof factory !== 'function') throw badConfig(`Register "${name}" as a function that returns the strategy.`);
      if (registry.has(name)) throw badConfig(`Strategy "${name}" is already registered: choose another name.`);
      entries.set(keyOf(name), { name, factory });
      return registry;
    },
    has: (name) => entries.has(keyOf(name)),
    names: () => [...entries.values()].map(({ name }) => name),
    create(name, options = {}) {
      const entry = entries.get(keyOf(name));
      if (!entry) throw badConfig(`There is no strategy "${name}": ${suggest(name, registry.names())}`);
      const strategy = entry.factory(options as never);
      checkContract('strategy', strategy);
      return strategy;
    },
  };
  for (const [name, factory] of Object.entries(factories)) registry.register(name, factory);
  return registry;
}
