import {
  type ContentPart,
  isStop,
  type JsonObject,
  type Outcome,
  type Strategy,
  type StrategyContext,
} from '@mull/core';

/** A `reason` whose `metadata`, filled as it goes, reaches the trace even when a limit stops it. */
export function keepingMetadata<C>(
  reason: (task: ContentPart[], context: StrategyContext<C>, metadata: JsonObject) => Promise<Outcome>,
): Strategy<C>['reason'] {
  return async (task, context) => {
    const metadata: JsonObject = {};
    try {
      return { ...(await reason(task, context, metadata)), metadata };
    } catch (error) {
      if (!isStop(error)) throw error;
      return { status: 'limited', reason: error.reason, metadata };
    }
  };
}
