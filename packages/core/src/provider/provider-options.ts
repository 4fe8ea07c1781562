import type { JsonObject } from '../contracts/message.js';
import type { Effort, ModelCapabilities, Thinking } from '../contracts/model.js';
import { badConfig } from '../errors.js';
import { checkOptions, type OptionRule } from '../options.js';

/** What every adapter of a remote model takes. */
export interface ProviderOptions<Client> {
  baseURL?: string;
  apiKey?: string;
  /** A client of the provider's SDK, in place of `baseURL` and `apiKey`. Its own retries are not used. */
  client?: Client;
  /** Left out, the model does what it does by default. */
  thinking?: Thinking;
  /** Like `topP`, left out of the request where the model rejects it. */
  temperature?: number;
  topP?: number;
  maxOutputTokens?: number;
  headers?: Record<string, string>;
  /** Fields added to each request's body, in place of the adapter's own of the same name. */
  extraBody?: JsonObject;
  /** Corrects what the adapter assumes about the model. */
  capabilities?: Partial<ModelCapabilities>;
}

const RULES = {
  baseURL: 'string',
  apiKey: 'string',
  client: 'object',
  thinking: 'boolean|object',
  temperature: 'number',
  topP: 'fraction',
  maxOutputTokens: 'whole',
  headers: 'object',
  extraBody: 'object',
  capabilities: 'object',
} as const;

/** Checks a model's name and the options that all providers share. `rules` adds those of one provider. */
export function checkProviderOptions<T extends ProviderOptions<unknown>>(
  owner: string,
  model: string,
  options: T,
  rules: Record<Exclude<keyof T, keyof typeof RULES>, OptionRule>,
): void {
  if (typeof model !== 'string' || !model.trim()) throw badConfig(`${owner} takes the model's name first.`);
  checkOptions(owner, options, { ...RULES, ...rules } as Record<keyof T, OptionRule>);
  const { baseURL, apiKey, client, thinking, headers = {}, capabilities = {} } = options;
  if (client && (baseURL || apiKey)) throw badConfig(`${owner} takes a client, or baseURL and apiKey, but not both.`);
  // None of these values is quoted, as each may hold a secret.
  if (baseURL !== undefined && !(/^\s*https?:\/\/[^/@]+(\/|$)/i.test(baseURL) && URL.canParse(baseURL))) {
    throw badConfig(`${owner}: baseURL must start with http:// or https://, and hold no user name or password.`);
  }
  for (const [name, value] of Object.entries({ ...headers, apiKey: apiKey ?? '' })) {
    if (typeof value !== 'string' || /[^ -~]/.test(value.trim()) || !/^[\w.-]+$/.test(name)) {
      throw badConfig(`${owner}: ${name} cannot go in an HTTP header: it must be one line of ASCII text.`);
    }
  }
  const flag = 'boolean';
  const flags = { tools: flag, forcedToolChoice: flag, thinking: flag, outputWithTools: flag, markup: flag } as const;
  checkOptions(`${owner}'s capabilities`, capabilities, flags);
  if (typeof thinking !== 'object') return;
  checkOptions<{ effort?: Effort; budgetTokens?: number }>(`${owner}'s thinking`, thinking, {
    effort: 'string',
    budgetTokens: 'positive',
  });
  if (Object.values(thinking).filter(Boolean).length !== 1) {
    throw badConfig(`${owner}: thinking must be true, false, { effort } or { budgetTokens }.`);
  }
}

/** Any form of `thinking` as an effort, for models that take nothing else. */
export function effortOf(thinking: Thinking): Effort {
  if (typeof thinking === 'boolean') return thinking ? 'medium' : 'none';
  const { effort, budgetTokens = 0 } = thinking as { effort?: Effort; budgetTokens?: number };
  return effort ?? (budgetTokens <= 2048 ? 'low' : budgetTokens <= 16_384 ? 'medium' : 'high');
}
