import type { StrategyContext, ToolRequest, ToolResult } from '../contracts/strategy.js';
import { Attempt } from '../writes/attempt.js';

/** Tells the runtime which attempt a call belongs to, for a strategy whose attempts are not sub-runs. */
export class CallLedger {
  private readonly attempts: Attempt[] = [];

  /** `context.tool` for the next attempt. A write that an earlier one made gets its recorded result. */
  attempt(): (call: ToolRequest, context: Pick<StrategyContext, 'tool'>) => Promise<ToolResult> {
    const attempt = new Attempt();
    for (const earlier of this.attempts) attempt.earlier.set(earlier, 'resume');
    this.attempts.push(attempt);
    return (call, context) => context.tool({ ...call, attempt });
  }
}
