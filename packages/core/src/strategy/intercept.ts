import type { Strategy, StrategyContext } from '../contracts/strategy.js';

/** The strategy, with parts of its context replaced, in its sub-runs too. */
export function intercept<C>(
  strategy: Strategy<C>,
  replace: (context: StrategyContext<C>) => Partial<StrategyContext<C>>,
): Strategy<C> {
  // What is no strategy goes on as it is, for the runtime to refuse.
  if (!strategy?.reason) return strategy;
  const { contract, name, version, capabilities, config } = strategy;
  return {
    ...{ contract, name, version, capabilities, config },
    close: strategy.close?.bind(strategy),
    reason: (task, context) =>
      strategy.reason(task, {
        ...context,
        ...replace(context),
        run: (child, subtask, options) => context.run(intercept(child, replace), subtask, options),
      }),
  };
}
