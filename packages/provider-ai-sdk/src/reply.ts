import type {
  LanguageModelV2FinishReason,
  LanguageModelV2Usage,
  LanguageModelV4Content,
  LanguageModelV4FinishReason,
  LanguageModelV4Usage,
  SharedV4ProviderMetadata,
} from '@ai-sdk/provider';
import { type Json, type ModelReply, modelError, type TokenUsage } from '@mull/core';

export interface Generated {
  content: LanguageModelV4Content[];
  finishReason: LanguageModelV4FinishReason | LanguageModelV2FinishReason;
  usage: LanguageModelV4Usage | LanguageModelV2Usage;
  providerMetadata?: SharedV4ProviderMetadata;
}

function toParts(part: LanguageModelV4Content): ModelReply['content'] {
  const echoed = part.providerMetadata && { opaque: part.providerMetadata as Json };
  if (part.type === 'text') return [{ type: 'text', text: part.text, ...echoed }];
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
  return {
    content: result.content.flatMap(toParts),
    finish: unified === 'length' ? 'length' : unified === 'content-filter' ? 'refusal' : 'stop',
    // The runtime estimates a count of zero.
    usage:
      counted || usage.inputTokens || usage.outputTokens ? { inputTokens: 0, outputTokens: 0, ...usage } : undefined,
  };
}
