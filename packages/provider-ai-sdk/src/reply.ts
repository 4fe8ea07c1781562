import type {
  LanguageModelV2FinishReason,
  LanguageModelV2Usage,
  LanguageModelV4Content,
  LanguageModelV4FinishReason,
  LanguageModelV4Usage,
  SharedV4ProviderMetadata,
} from '@ai-sdk/provider';
import { finishOf, type Json, type ModelReply, modelError, type TokenUsage } from '@mull/core';

export interface Generated {
  content: LanguageModelV4Content[];
  finishReason: LanguageModelV4FinishReason | LanguageModelV2FinishReason;
  usage: LanguageModelV4Usage | LanguageModelV2Usage;
  providerMetadata?: SharedV4ProviderMetadata;
}

/** OpenAI's models mark what they say before their answer. */
export const isCommentary = (metadata: object | undefined) =>
  Object.values(metadata ?? {}).some((fields) => fields?.phase === 'commentary');

function toParts(part: LanguageModelV4Content, calls: boolean): ModelReply['content'] {
  const echoed = part.providerMetadata && { opaque: part.providerMetadata as Json };
  if (part.type === 'text')
    return [{ type: !calls && isCommentary(part.providerMetadata) ? 'thinking' : 'text', text: part.text, ...echoed }];
  if (part.type === 'reasoning') return [{ type: 'thinking', text: part.text, ...echoed }];
  if (part.type !== 'tool-call' || part.providerExecuted) return [];
  return [{ type: 'call', id: part.toolCallId, name: part.toolName, input: part.input, ...echoed }];
}

const isNested = (usage: Generated['usage']): usage is LanguageModelV4Usage => typeof usage.inputTokens === 'object';

function countsOf({ usage, providerMetadata }: Generated): Partial<TokenUsage> {
  if (isNested(usage)) {
    const { total: inputTokens, cacheRead: cachedTokens, cacheWrite: cacheWriteTokens } = usage.inputTokens;
    const { total: outputTokens, reasoning: thinkingTokens } = usage.outputTokens;
    return { inputTokens, outputTokens, cachedTokens, cacheWriteTokens, thinkingTokens };
  }
  const { inputTokens, outputTokens, cachedInputTokens: cachedTokens, reasoningTokens: thinkingTokens } = usage;
  const counts = { inputTokens, outputTokens, cachedTokens, thinkingTokens };
  // Under v2, Anthropic's input count leaves out the cache.
  if (!providerMetadata?.anthropic || inputTokens === undefined) return counts;
  const cacheWriteTokens = Number(providerMetadata.anthropic.cacheCreationInputTokens ?? 0);
  return { ...counts, cacheWriteTokens, inputTokens: inputTokens + (cachedTokens ?? 0) + cacheWriteTokens };
}

export function toReply(result: Generated, source: string): ModelReply {
  const { finishReason } = result;
  const { unified, raw } = typeof finishReason === 'string' ? { unified: finishReason, raw: undefined } : finishReason;
  const counts = Object.entries(countsOf(result)).filter(([, count]) => Number.isFinite(count));
  const usage: Partial<TokenUsage> = Object.fromEntries(counts);
  const counted = usage.inputTokens !== undefined && usage.outputTokens !== undefined;
  // Providers finish a stream that broke off as well, but then have neither a reason nor a count to give.
  if (/^(error|interrupted)$/.test(unified) || (/^(other|unknown)$/.test(unified) && !raw && !counted)) {
    throw modelError({ source, message: `its finish reason was ${raw ?? unified}` });
  }
  // In v2, `unknown` is a server that gave no reason. Later versions say `other`, with no raw reason.
  const unstated = typeof finishReason === 'string' ? unified === 'unknown' : unified === 'other' && !raw;
  const calls = result.content.some(({ type }) => type === 'tool-call');
  return {
    content: result.content.flatMap((part) => toParts(part, calls)),
    finish: unstated ? 'stop' : finishOf((unified === 'other' && raw) || unified),
    // The runtime estimates a count of zero.
    usage:
      counted || usage.inputTokens || usage.outputTokens ? { inputTokens: 0, outputTokens: 0, ...usage } : undefined,
  };
}
