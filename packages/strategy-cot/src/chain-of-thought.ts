import { defineStrategy, type Strategy } from '@mull/core';
import { type ChainOfThoughtOptions, settle } from './options.js';
import { stepwise } from './stepwise.js';
import { vote } from './vote.js';

/** Works to an answer one step at a time or, given `samples`, has several solutions vote on it. */
export function chainOfThought(options: ChainOfThoughtOptions = {}): Strategy {
  const settings = settle(options);
  const voting = settings.samples > 1;
  return defineStrategy({
    name: 'chain_of_thought',
    version: '2.1.0',
    capabilities: [voting ? 'voting' : 'stepwise'],
    config: JSON.parse(JSON.stringify({ ...settings, byPoint: undefined, prompts: options.prompts })),
    reason: (task, context) => (voting ? vote : stepwise)(settings, task, context),
  });
}
