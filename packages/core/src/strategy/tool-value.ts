import type { StrategyContext, ToolRequest, ToolResult } from '../contracts/strategy.js';
import { textOf } from '../parts.js';

/** Calls a tool for another tool to use. `whole` is the result's text, without the clipping that is for a model. */
export async function callForValue(
  context: Pick<StrategyContext, 'tool' | 'limits'>,
  call: ToolRequest,
): Promise<ToolResult & { whole: string }> {
  const result = await context.tool({ ...call, withValue: true });
  const { value, content } = result;
  const seen = textOf(content);
  if (value === undefined || seen.length <= context.limits.maxObservationChars) return { ...result, whole: seen };
  const parts = Array.isArray(value) && value.every((part) => /^(text|file)$/.test(Object(part).type));
  const text = parts ? textOf(value as never) : value;
  return { ...result, whole: text && typeof text === 'string' ? text : JSON.stringify(value) };
}
