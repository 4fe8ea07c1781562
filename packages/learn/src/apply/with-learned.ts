import type { Variant } from '@mull/compare';
import { type AgentOptions, checkOptions, type ExampleOptions, MullError } from '@mull/core';
import { classify } from '../strategies/classify.js';
import { extract } from '../strategies/extract.js';
import { type Learned, type Lesson, readLearned } from './learned.js';
import { changesSince } from './made-for.js';

export type Variants<C = unknown> = readonly Variant<C>[] | Record<string, Variant<C>>;

export interface WithLearnedOptions<C = unknown> {
  /** Those that `learn` was given. Needed only if one of them won. */
  strategies?: Variants<C>;
  /** Told of a model or tool that has changed since. Default: `process.emitWarning`. */
  onWarning?(message: string): void;
}

const OWN = new Map(Object.entries({ classify, extract }));

/** Each variant as agent options, by name. */
export function namedVariants(variants: Variants = []): Map<string, Partial<AgentOptions>> {
  const named = new Map<string, Partial<AgentOptions>>();
  for (const [key, variant] of Object.entries(variants)) {
    const own = ('reason' in Object(variant) ? { strategy: variant } : variant) as Partial<AgentOptions>;
    const name = Array.isArray(variants) ? (own?.name ?? own?.strategy?.name) : key;
    if (typeof own !== 'object' || !own || !name || named.has(name) || OWN.has(name)) {
      const fix = 'give strategies, as in react(), or agent options, each with a name of its own';
      throw new MullError('bad_config', `strategies[${key}] cannot be used: ${fix}.`);
    }
    named.set(name, own);
  }
  return named;
}

/** The agent's options with what was learned, for `createAgent`. */
export function withLearned<C = unknown, O = undefined>(
  agent: AgentOptions<C, O>,
  learned: Learned,
  options: WithLearnedOptions<C> = {},
): AgentOptions<C, O> {
  checkOptions('withLearned', options, { strategies: 'array|object', onWarning: 'function' });
  if (!agent?.model) throw new MullError('bad_config', 'withLearned: agent has no model. Pass agent.options.');
  const { strategies, onWarning = (message) => process.emitWarning(message) } = options;
  const { strategy } = readLearned(learned);
  const variant = namedVariants(strategies as Variants).get(strategy ?? '');
  if (strategy && !variant && !OWN.has(strategy) && strategy !== (agent.strategy?.name ?? 'direct')) {
    const fix = 'pass withLearned the same strategies that learn was given';
    throw new MullError('bad_config', `The learned strategy "${strategy}" is not at hand: ${fix}.`);
  }
  const chosen = chooseStrategy(agent as AgentOptions, learned, variant);
  for (const change of changesSince(learned, chosen)) onWarning(change);
  return withLesson(chosen, learned) as AgentOptions<C, O>;
}

export function chooseStrategy(agent: AgentOptions, lesson: Lesson, variant?: Partial<AgentOptions>): AgentOptions {
  const make = OWN.get(lesson.strategy ?? '');
  return { ...agent, ...variant, ...(make && { strategy: make((lesson.strategyOptions ?? {}) as never) }) };
}

/** Adds the instructions and examples to the agent's own, and leaves its strategy alone. */
export function withLesson(agent: AgentOptions, { instructions: added, examples }: Lesson): AgentOptions {
  const options = { ...agent };
  const { instructions } = agent;
  if (added) {
    const joined = (own?: string) => (own ? `${own}\n\n${added}` : added);
    options.instructions =
      typeof instructions === 'function'
        ? async (context) => joined(await instructions(context))
        : joined(instructions);
  }
  if (examples) {
    const own = (Array.isArray(agent.examples) ? { items: agent.examples } : agent.examples) as
      | ExampleOptions
      | undefined;
    const kept = own?.items.filter(({ answer }) => answer !== undefined || !examples.perAnswer) ?? [];
    // The same list shares one index among agents.
    options.examples = {
      ...examples,
      items: kept.length ? [...kept, ...examples.items] : examples.items,
      embed: own?.embed,
    };
  }
  return options;
}
