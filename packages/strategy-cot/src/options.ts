import { checkOptions } from '@mull/core';
import { PROMPTS, type Prompts } from './prompts.js';

export interface ChainOfThoughtOptions {
  /** A step with a lower confidence, such as one whose arithmetic is wrong, gets one alternative. Default 0.7. */
  minConfidence?: number;
  /** Above 1, whole solutions are sampled, at most this many, and vote on the answer. Default 1. */
  samples?: number;
  /** Voting stops once an answer is this many votes ahead. Default 3. */
  lead?: number;
  /** For samples. Default 0.7. */
  temperature?: number;
  /** Answers that give the same string vote together, and an empty one casts no vote. It must be pure. */
  normalize?(answer: string): string;
  prompts?: Partial<Prompts>;
}

export type Settings = ReturnType<typeof settle>;

export function settle(options: ChainOfThoughtOptions) {
  checkOptions('chainOfThought', options, {
    minConfidence: 'fraction',
    samples: 'count',
    lead: 'count',
    temperature: 'number',
    normalize: 'function',
    prompts: 'object',
  });
  const { minConfidence = 0.7, samples = 1, lead = 3, temperature = 0.7 } = options;
  const { normalize, prompts: own = {} } = options;
  const rules = Object.fromEntries(Object.keys(PROMPTS).map((name) => [name, 'string']));
  checkOptions('chainOfThought prompts', own, rules as Record<keyof Prompts, 'string'>);
  const prompts: Prompts = { ...PROMPTS, ...JSON.parse(JSON.stringify(own)) };
  // These prompts are written for one point a request.
  const byPoint = [own.first, own.next, own.alternative].some((prompt) => prompt !== undefined);
  return { minConfidence, samples, lead, temperature, normalize, prompts, byPoint };
}
