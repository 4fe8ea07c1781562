import { type AgentOptions, checkOptions, direct, MullError, type Strategy, strategyInfo } from '@mull/core';
import { PROMPTS, type RulebookPrompts } from './prompts.js';
import { type Reflection, reflect } from './reflect.js';
import { openRulebook } from './rulebook.js';
import type { RulebookStore } from './store.js';

export interface RulebookOptions {
  store: RulebookStore;
  /** Whose rulebook it is. Defaults to the agent's `name`. */
  agent?: string;
  /**
   * After each completed task, ask the model for new rules and store them. Costs one more model call. A run whose
   * `metadata.learn` is `false` teaches nothing.
   */
  autoUpdate?: boolean;
  prompts?: Partial<RulebookPrompts>;
}

/** Options for `createAgent` whose instructions end with the rules as they stand when each run starts. */
export function withRulebook<C = unknown, O = undefined>(
  options: AgentOptions<C, O>,
  own: RulebookOptions,
): AgentOptions<C, O> {
  checkOptions('withRulebook', own, { store: 'object', agent: 'string', autoUpdate: 'boolean', prompts: 'object' });
  checkOptions('withRulebook prompts', own.prompts ?? {}, { rules: 'function', reflect: 'function' });
  const { store, agent = options.name, autoUpdate } = own;
  if (!agent) throw new MullError('bad_config', 'withRulebook: give the agent a name, or pass the option "agent".');
  const book = openRulebook(store, agent);
  const prompts = { rules: own.prompts?.rules ?? PROMPTS.rules, reflect: own.prompts?.reflect ?? PROMPTS.reflect };
  const { instructions, strategy = direct } = options;
  return {
    ...options,
    async instructions(context: C) {
      const base = typeof instructions === 'function' ? await instructions(context) : instructions;
      const { text } = await book.current();
      return [base, text && prompts.rules(text)].filter(Boolean).join('\n\n');
    },
    ...(autoUpdate && { strategy: reflecting(strategy, { agent, store, prompts }) }),
  };
}

function reflecting<C>(inner: Strategy<C>, book: Reflection): Strategy<C> {
  return {
    contract: inner.contract,
    ...strategyInfo(inner),
    ...(inner.close && { close: inner.close.bind(inner) }),
    async reason(task, context) {
      if (context.metadata?.learn === false) return inner.reason(task, context);
      const notes: string[] = [];
      const step: typeof context.step = (input) => {
        const step = context.step(input);
        notes.push([step.content, step.observation].filter(Boolean).join(': '));
        return step;
      };
      const returned = await inner.reason(task, { ...context, step });
      const outcome = typeof returned === 'string' ? { answer: returned } : returned;
      // Nothing is learned from an answer that was written for writes that were only held.
      if (context.rehearsing()) return returned;
      if (typeof outcome?.answer !== 'string' || (outcome.status ?? 'completed') !== 'completed') return returned;
      return { ...outcome, beforeLimit: await reflect(book, { task, outcome, notes }, context) };
    },
  };
}
