import { type Model, MullError, suggest } from '@mull/core';
import { anthropic } from '@mull/provider-anthropic';
import { local } from '@mull/provider-local';
import { ollama } from '@mull/provider-ollama';
import { openai, openaiCompatible } from '@mull/provider-openai';

type Create = (name: string, baseURL?: string) => Model;

const compatible =
  (keyVariable: string, address = '', server?: 'groq' | 'together'): Create =>
  (name, baseURL = address) =>
    openaiCompatible(name, { baseURL, server, apiKey: process.env[keyVariable] });

/** The providers of agent files, with the same keys and addresses, and `compatible` for short. */
const PROVIDERS: Record<string, Create> = {
  anthropic: (name, baseURL) => anthropic(name || 'claude-haiku-5-5', { baseURL }),
  openai: (name, baseURL) => openai(name || 'gpt-6-luna', { baseURL }),
  ollama: (name, baseURL) => ollama(name, { baseURL }),
  groq: compatible('GROQ_API_KEY', 'https://api.groq.com/openai/v1', 'groq'),
  together: compatible('TOGETHER_API_KEY', 'https://api.together.xyz/v1', 'together'),
  vllm: compatible('VLLM_API_KEY', 'http://127.0.0.1:8000/v1'),
  'openai-compatible': compatible('OPENAI_COMPATIBLE_API_KEY'),
  compatible: compatible('MULL_API_KEY'),
  local: (name) => local(name || undefined),
};

/** The model named as `provider:name`, else one whose key is set, else the embedded one. */
export function chooseModel(flag: string | undefined, baseURL: string | undefined): Model {
  const { ANTHROPIC_API_KEY, OPENAI_API_KEY } = process.env;
  if (baseURL && !flag) throw new MullError('bad_config', '--base-url needs a model: add --model compatible:NAME.');
  const named = flag ?? (ANTHROPIC_API_KEY ? 'anthropic' : OPENAI_API_KEY ? 'openai' : 'local');
  const [provider = '', ...name] = named.split(':');
  const create = Object.hasOwn(PROVIDERS, provider) && PROVIDERS[provider];
  if (create) return create(name.join(':'), baseURL);
  const fix = suggest(provider, Object.keys(PROVIDERS));
  throw new MullError('bad_config', `--model takes provider:name, and "${provider}" is no provider: ${fix}`);
}
