import { checkOptions, defineStrategy, MullError, type Strategy, suggest, type Task, textOf } from '@mull/core';
import { badConfig, checkPart } from './checks.js';
import { keepingMetadata } from './keeping-metadata.js';
import { createSelector, findStrategy, type Selection, type SelectionRule } from './selector.js';

export interface AutoOptions<C = unknown> {
  /** To choose among. When no rule fits, it takes `react`, else `direct`, else the first. */
  strategies: readonly Strategy<C>[];
  /** Tried in order, before the built-in rules. */
  rules?: readonly SelectionRule[];
}

export interface AutoStrategy<C = unknown> extends Strategy<C> {
  /** What a run would choose, and why. It calls no model. */
  select(task: Task, options?: { tools?: readonly unknown[] }): Selection<Strategy<C>>;
}

/** Picks one of the given strategies for each task, and says why. */
export function auto<C = unknown>(options: AutoOptions<C>): AutoStrategy<C> {
  checkAutoOptions(options);
  const strategies = [...options.strategies];
  const choose = createSelector(strategies, options.rules ?? []);
  const select: AutoStrategy<C>['select'] = (task, { tools = [] } = {}) =>
    choose(typeof task === 'string' ? task : textOf(task), tools.length > 0);

  const strategy = defineStrategy<C>({
    name: 'auto',
    version: '1.2.0',
    capabilities: [...new Set(['routing', ...strategies.flatMap(({ capabilities }) => capabilities)])],
    config: { strategies: strategies.map(({ name }) => name) },
    reason: keepingMetadata(async (task, context, metadata) => {
      function pick() {
        const { strategy, reason } = choose(textOf(task), context.tools.length > 0);
        return { at: strategies.indexOf(strategy), name: strategy.name, reason };
      }
      // Journaled, so that a run resumed under other rules keeps its strategy.
      const { at, name, reason } = await context.effect('select', pick);
      const chosen = [strategies[at], ...strategies].find((each) => each?.name === name);
      if (!chosen)
        throw new MullError('replay_diverged', `auto: this run chose "${name}": put it back among the strategies.`);
      const selection = { strategy: name, reason };
      metadata.selection = selection;
      context.step({ type: 'route', content: reason, description: `Use ${chosen.name}`, metadata: { selection } });
      return context.run(chosen, task, { history: context.history, output: context.output, close: true });
    }),
  });
  return { ...strategy, select };
}

function checkAutoOptions<C>(options: AutoOptions<C>): void {
  const example = 'as in auto({ strategies: [react(), planExecute()] })';
  if (!options || Array.isArray(options)) throw badConfig(`auto takes an object of options, ${example}.`);
  checkOptions('auto', options, { strategies: 'array', rules: 'array' });
  const { strategies, rules = [] } = options;
  if (!strategies?.length) throw badConfig(`auto: strategies is empty: pass some to choose among, ${example}.`);
  for (const [at, strategy] of strategies.entries()) checkPart('auto', `strategies[${at}]`, 'strategy', strategy);
  for (const [at, rule] of rules.entries()) {
    const owner = `auto: rules[${at}]`;
    checkOptions(owner, rule, { use: 'string', keywords: 'array' });
    const { use = '', keywords } = rule;
    if (!keywords?.length || !keywords.every((word) => typeof word === 'string' && word.trim())) {
      throw badConfig(`${owner} needs keywords, a list of words or phrases.`);
    }
    if (findStrategy(strategies, use)) continue;
    const known = new Set(strategies.flatMap(({ name, capabilities }) => [name, ...capabilities]));
    throw badConfig(`${owner}: no strategy has the name or capability "${use}": ${suggest(use, [...known])}`);
  }
}
