import { isStop, type Strategy, type StrategyContext, strategyInfo } from '@mull/core';

/** What a strategy did with its context. The runtime hides most misconduct from the result, so it is seen here. */
export interface Conduct {
  /** Calls begun after one had been refused by a limit. */
  afterStop: number;
  /** Whether `reason` returned or threw, and was not left behind. */
  ended: boolean;
  /** The name of each context method used, in order. */
  uses: string[];
  /** The work of `context.effect` that has yet to end, with its name. */
  working: Map<Promise<unknown>, string>;
}

/** The same strategy, observed. `onEffect` is called as the work of each effect begins. */
export function watch<C>(strategy: Strategy<C>, onEffect: () => void): { watched: Strategy<C>; conduct: Conduct } {
  const conduct: Conduct = { afterStop: 0, ended: false, uses: [], working: new Map() };
  let stopped = false;

  function note<T>(use: string, call: Promise<T>): Promise<T> {
    conduct.uses.push(use);
    if (stopped) conduct.afterStop++;
    call.catch((error) => {
      stopped ||= isStop(error);
    });
    return call;
  }

  function track<T>(name: string, work: T | Promise<T>): Promise<T> {
    const running = Promise.resolve(work);
    const done = () => conduct.working.delete(running);
    conduct.working.set(running, name);
    running.then(done, done);
    onEffect();
    return running;
  }

  const observed = (context: StrategyContext<C>): StrategyContext<C> => ({
    ...context,
    model: (call) => note('model', context.model(call)),
    tool: (call) => note('tool', context.tool(call)),
    run: (...args) => note('run', context.run(...args)),
    effect: (name, work) =>
      note(
        'effect',
        context.effect(name, (signal) => track(name, work(signal))),
      ),
    step(step) {
      conduct.uses.push('step');
      return context.step(step);
    },
  });

  const watched: Strategy<C> = {
    ...strategyInfo(strategy),
    contract: strategy.contract,
    async reason(task, context) {
      try {
        return await strategy.reason(task, observed(context));
      } finally {
        conduct.ended = true;
      }
    },
    close: strategy.close?.bind(strategy),
  };
  return { watched, conduct };
}
