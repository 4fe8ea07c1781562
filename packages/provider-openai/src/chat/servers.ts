import { effortOf, type JsonObject, type Thinking } from '@mull/core';

/** How one kind of server departs from the protocol. */
export interface Server {
  host?: RegExp;
  /** The request's fields for a `thinking` setting. */
  thinking(thinking: Thinking): JsonObject;
  /** Thinks unless told not to. Such a server wants `reasoning_content` on every turn of its own. */
  thinksByDefault?: boolean;
  /** The models that have a JSON mode, but take no schema. */
  jsonModeOnly?: RegExp;
  /** Rejects a user's message straight after a tool's. */
  noUserAfterTool?: boolean;
  /** Ignores a named tool choice. */
  noNamedChoice?: boolean;
  /** Has OpenAI's own limits: `max_completion_tokens`, no `stop`, and no sampling options while reasoning. */
  openai?: boolean;
  /** Rejects `stream_options`, and reports usage without it. */
  noStreamOptions?: boolean;
  callIds?: RegExp;
  /** Stands in for the signature of a turn that the server's model did not write. */
  unsigned?: JsonObject;
}

const budgetOf = (thinking: Thinking) => (thinking as { budgetTokens?: number }).budgetTokens;
const isOn = (thinking: Thinking) => effortOf(thinking) !== 'none';
const byEffort = (thinking: Thinking) => ({ reasoning_effort: effortOf(thinking) });
/** Many models reject the effort `none`, so only a caller who names it gets it. */
const byEffortIfOn = (thinking: Thinking) => (thinking === false ? {} : byEffort(thinking));
const namedEffort = (thinking: Thinking) => (thinking !== true && isOn(thinking) ? effortOf(thinking) : undefined);

export const MISTRAL_IDS = /^[a-z\d]{9}$/i;
const DEEPSEEK_EFFORTS: Record<string, string> = { minimal: 'low', medium: 'high', xhigh: 'max' };

const TABLE = {
  deepseek: {
    host: /(^|\.)deepseek\.com$/,
    thinking(thinking) {
      const effort = namedEffort(thinking);
      return {
        thinking: { type: isOn(thinking) ? 'enabled' : 'disabled' },
        reasoning_effort: effort && (DEEPSEEK_EFFORTS[effort] ?? effort),
      };
    },
    thinksByDefault: true,
    jsonModeOnly: /./,
  },
  gemini: {
    host: /\.googleapis\.com$/,
    // The newer models cannot stop thinking.
    thinking: (thinking) => byEffort(thinking || { effort: 'low' }),
    unsigned: { google: { thought_signature: 'skip_thought_signature_validator' } },
  },
  groq: { host: /(^|\.)groq\.com$/, thinking: byEffortIfOn, jsonModeOnly: /^(?!.*(gpt-oss|llama-4|kimi-k2))/ },
  mistral: {
    host: /(^|\.)mistral\.ai$/,
    thinking: byEffortIfOn,
    noStreamOptions: true,
    noUserAfterTool: true,
    callIds: MISTRAL_IDS,
  },
  openai: {
    host: /(^|\.)(openai\.com|(openai|cognitiveservices|services\.ai)\.azure\.(com|us|cn)|api\.cognitive\.microsoft\.com)$/,
    thinking: byEffortIfOn,
    openai: true,
    callIds: /^.{1,40}$/,
  },
  openrouter: {
    host: /(^|\.)openrouter\.ai$/,
    thinking(thinking) {
      const max_tokens = budgetOf(thinking);
      if (typeof thinking === 'boolean') return { reasoning: { enabled: thinking } };
      return { reasoning: max_tokens ? { max_tokens } : { effort: effortOf(thinking) } };
    },
  },
  together: {
    host: /(^|\.)together\.(ai|xyz)$/,
    thinking: (thinking) => ({ reasoning: { enabled: isOn(thinking) }, reasoning_effort: namedEffort(thinking) }),
  },
  /** llama.cpp, vLLM and their like, each of which passes over the other's fields. */
  'self-hosted': {
    thinking: (thinking) => ({
      chat_template_kwargs: { enable_thinking: isOn(thinking) },
      reasoning_effort: budgetOf(thinking) ? undefined : namedEffort(thinking),
      thinking_token_budget: budgetOf(thinking),
      thinking_budget_tokens: budgetOf(thinking),
    }),
    noNamedChoice: true,
  },
  standard: { thinking: byEffortIfOn },
} satisfies Record<string, Server>;

export type ServerName = keyof typeof TABLE;
export const SERVERS: Record<ServerName, Server> = TABLE;

/** Hosted services reject fields that they do not know, and none of them is reached by plain HTTP. */
export const serverAt = ({ hostname, protocol }: URL): Server =>
  Object.values(SERVERS).find(({ host }) => host?.test(hostname)) ??
  SERVERS[protocol === 'http:' ? 'self-hosted' : 'standard'];
