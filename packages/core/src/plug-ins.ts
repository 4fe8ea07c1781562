import type { Model } from './contracts/model.js';
import type { Strategy } from './contracts/strategy.js';
import { badConfig } from './errors.js';

export const CONTRACT = 1;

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
