import { isMullError, type StrategyContext } from '@mull/core';

export const isRefusal = (error: unknown) => isMullError(error) && error.code === 'refusal';

export function warnOfRefusal(context: StrategyContext): void {
  const message = 'The model declined to explain its answer, so it is asked for the answer alone.';
  context.emit({ type: 'warning', code: 'refusal', message });
}
