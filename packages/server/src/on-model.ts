import { type AgentOptions, suggest } from '@mull/core';
import type { Catalog } from './catalog.js';
import { refuse } from './http-error.js';

/** The agent on another served agent's model, with that one's prices. */
export function onModel(catalog: Catalog, agent: AgentOptions, name: unknown): AgentOptions {
  if (typeof name !== 'string') return agent;
  const { infos } = catalog;
  const owner = infos.find(({ model }) => model === name);
  if (!owner) {
    const served = [...new Set(infos.map(({ model }) => model))];
    throw refuse('bad_request', `model: no served agent has "${name}": ${suggest(name, served)}`);
  }
  const { model, prices } = catalog.get(owner.id).agent.options;
  return { ...agent, model, fallbackModels: [], prices: { ...agent.prices, ...prices } };
}
