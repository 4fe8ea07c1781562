import type { Price } from '../contracts/agent.js';
import type { Part } from '../contracts/message.js';
import type { ModelRequest, TokenUsage } from '../contracts/model.js';
import type { Usage } from '../contracts/result.js';

const CHARS_PER_TOKEN = 4;
// Files are priced by page or pixel, not by their length.
const FILE_CHARS = 4000;

export const noUsage = (): Usage => ({
  inputTokens: 0,
  outputTokens: 0,
  totalTokens: 0,
  cachedTokens: 0,
  cacheWriteTokens: 0,
  thinkingTokens: 0,
  modelCalls: 0,
  toolCalls: 0,
  estimated: false,
});

export function addUsage(total: Usage, more: Partial<Usage>): Usage {
  for (const key in more) {
    const name = key as Exclude<keyof Usage, 'estimated'>;
    if (typeof more[name] === 'number') total[name] = (total[name] ?? 0) + (more[name] || 0);
  }
  total.totalTokens = total.inputTokens + total.outputTokens;
  total.estimated ||= !!more.estimated;
  return total;
}

export function priced(tokens: TokenUsage & { estimated?: true }, price: Price | undefined): Partial<Usage> {
  if (!price) return tokens;
  const { inputTokens, outputTokens, cachedTokens = 0, cacheWriteTokens = 0 } = tokens;
  const { input, output, cachedInput = input, cacheWrite = input } = price;
  const fresh = inputTokens - cachedTokens - cacheWriteTokens;
  const cost = fresh * input + cachedTokens * cachedInput + cacheWriteTokens * cacheWrite + outputTokens * output;
  return { ...tokens, cost: cost / 1e6 };
}

export const tokensIn = (chars: number) => Math.ceil(chars / CHARS_PER_TOKEN);

export function charsOf(parts: readonly Part[]): number {
  let chars = 0;
  for (const part of parts) {
    if (part.type === 'result') chars += charsOf(part.content);
    else if (part.type === 'call') chars += part.name.length + JSON.stringify(part.input).length;
    else chars += part.type === 'file' ? FILE_CHARS : (part.text?.length ?? 0);
  }
  return chars;
}

export function estimate({ instructions = '', messages, tools }: Omit<ModelRequest, 'toolChoice'>, outputChars = 0) {
  const fixed = instructions.length + (tools.length && JSON.stringify(tools).length);
  const inputTokens = tokensIn(messages.reduce((chars, { content }) => chars + charsOf(content), fixed));
  return { inputTokens, outputTokens: tokensIn(outputChars), estimated: true as const };
}
