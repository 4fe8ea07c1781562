import { effortOf, type Thinking } from '@mull/core';

/** What one generation of Claude accepts. */
export interface Traits {
  version: number;
  thinksByDefault: boolean;
  /** How thinking is turned off: by leaving it out, by a type of its own, or not at all. */
  off: 'omit' | 'disabled' | 'between_tools' | 'never';
  forcedToolChoice: boolean;
}

/** Read from the name, as no network may be needed to build an agent. An unknown name counts as the newest model. */
export function traitsOf(model: string): Traits {
  const [, family, major = '99', minor = '0'] =
    /(opus|sonnet|haiku|fable|mythos)-(\d\d?)(?!\d)(?:[-.](\d)(?!\d))?/.exec(model) ?? [];
  const version = Number(`${major}.${minor}`);
  if (version <= 4.6) return { version, thinksByDefault: false, off: 'omit', forcedToolChoice: true };
  if (family === 'haiku' || ((family === 'opus' || family === 'sonnet') && version < 5.5)) {
    return { version, thinksByDefault: version >= 5 && family !== 'haiku', off: 'disabled', forcedToolChoice: true };
  }
  const off = family === 'sonnet' && version === 5.5 ? 'between_tools' : 'never';
  return { version, thinksByDefault: true, off, forcedToolChoice: false };
}

export interface ThinkingPlan {
  on: boolean;
  config?: { type: string; display?: 'summarized'; budget_tokens?: number };
  effort?: string;
  maxTokens: number;
}

/** Under the limit above which a reply has to be streamed. */
const MAX_TOKENS = 20_000;
const MAX_TOKENS_AT_HIGHEST_EFFORT = 64_000;
const LEAST_BUDGET = 1024;
const ROOM_TO_ANSWER = 8192;
const BUDGETS: Record<string, number> = { minimal: 1024, low: 2048, medium: 8192, high: 16_384 };

/** The nearest that a model comes to a `thinking` setting. Thinking counts towards `max_tokens`, so that is set here too. */
export function planThinking(traits: Traits, thinking: Thinking | undefined, limit: number | undefined): ThinkingPlan {
  const { version, off } = traits;
  const setting = thinking ?? traits.thinksByDefault;
  let effort = effortOf(setting);
  if (effort === 'none' && off !== 'never') {
    const config = off === 'omit' || thinking === undefined ? undefined : { type: off };
    return { on: false, config, maxTokens: limit ?? MAX_TOKENS };
  }

  const { budgetTokens } = setting as { budgetTokens?: number };
  if (version < 4.6 || (version === 4.6 && budgetTokens)) {
    const wanted = Math.max(LEAST_BUDGET, Math.round(budgetTokens ?? BUDGETS[effort] ?? 32_000));
    const maxTokens = limit ?? Math.min(Math.max(MAX_TOKENS, wanted + ROOM_TO_ANSWER), MAX_TOKENS_AT_HIGHEST_EFFORT);
    if (maxTokens <= LEAST_BUDGET) return { on: false, maxTokens };
    const budget_tokens = wanted < maxTokens ? wanted : Math.max(LEAST_BUDGET, Math.floor(maxTokens * 0.75));
    return { on: true, config: { type: 'enabled', budget_tokens }, maxTokens };
  }

  if (effort === 'none' || effort === 'minimal') effort = 'low';
  if (effort === 'xhigh' && version === 4.6) effort = 'high';
  return {
    on: true,
    // The newer models leave their thinking text empty unless asked for it.
    config: { type: 'adaptive', display: 'summarized' },
    effort: setting === true ? undefined : effort,
    maxTokens: limit ?? (effort === 'xhigh' || effort === 'max' ? MAX_TOKENS_AT_HIGHEST_EFFORT : MAX_TOKENS),
  };
}
