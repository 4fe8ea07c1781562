import { dirname, resolve } from 'node:path';
import { type Model, MullError, type Price } from '@mull/core';
import type { Source } from './document/source.js';
import { keyFor } from './keys.js';
import { importPackage } from './packages.js';
import type { Definition } from './schema/agent.js';
import { type Llm, llmSchema } from './schema/llm.js';
import { fullName, near, spelled } from './spelling.js';

const OLLAMA_MODEL = 'qwen3';
const ADDRESSES: Record<string, string> = {
  groq: 'https://api.groq.com/openai/v1',
  together: 'https://api.together.xyz/v1',
  vllm: 'http://127.0.0.1:8000/v1',
};

/** Stands in where a file's model has an error, so that its other problems can still be found. */
const UNUSABLE: Model = {
  contract: 1,
  provider: 'none',
  id: 'none',
  capabilities: { tools: true, forcedToolChoice: true, thinking: false, outputWithTools: true },
  generate: () => Promise.reject(new MullError('bad_config', 'The agent file names no usable model.')),
};

/** Makes no request. Without its key a model still loads, with a warning, and each call fails for that reason. */
export async function openModels(source: Source<Definition>, override: Model | string | undefined) {
  const open = async (llm: Llm, path: string[]): Promise<Model> => {
    if (typeof override === 'object') return override;
    const opened = await source.attempt(path, async () => {
      const { apiKey, lack } = keyFor(llm);
      const model = await connect(llm, apiKey, dirname(source.file));
      if (!lack) return model;
      source.report('warning', path, lack);
      return { ...model, generate: () => Promise.reject(new MullError('auth', lack)) };
    });
    return opened ?? UNUSABLE;
  };
  const { llm: written = {}, reasoning } = source.value;
  const named = typeof override === 'string' ? parseModelName(override) : { model: override?.id };
  const llm = override ? { ...inherit(written, named), output_schema: written.output_schema } : written;
  if (source.value.budget?.max_cost && !llm.prices) {
    source.report('error', ['budget', 'max_cost'], 'This model has no price: give llm.prices its input and output.');
  }
  const model = await open(llm, ['llm']);
  const fast = override ? undefined : reasoning?.router?.fast;
  return {
    definition: { ...source.value, llm },
    model,
    fast: fast && (await open(inherit({ ...llm, reasoning_effort: undefined }, fast), ['reasoning', 'router', 'fast'])),
  };
}

/** `model`, `provider:model`, or just `local`. */
function parseModelName(text: string): Llm {
  const [first = '', ...rest] = text.trim().split(':');
  const providers = llmSchema.shape.provider.unwrap().options;
  const provider = spelled(fullName(first), providers);
  // Ollama's own names have a colon too, and short ones such as `llama:8b` are near a provider's by chance.
  const meant = !provider && rest.length > 0 && first.length > 5 && !/\d/.test(first) && near(first, providers);
  if (meant) throw new MullError('bad_config', `There is no provider "${first}": did you mean "${meant}"?`);
  const model = (provider ? rest.join(':') : text.trim()) || undefined;
  return { provider, model: model && provider === 'local' && /^[^~].*\.gguf$/i.test(model) ? resolve(model) : model };
}

/** An address and a key belong to one provider, and a price to one model. */
function inherit(base: Llm, own: Llm): Llm {
  const given = Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined));
  if (own.provider && own.provider !== (base.provider ?? 'ollama')) return given;
  const prices = !own.model || own.model === base.model ? base.prices : undefined;
  return { ...base, prices, api_key_env: own.base_url ? undefined : base.api_key_env, ...given };
}

async function connect(llm: Llm, apiKey: string | undefined, dir: string): Promise<Model> {
  const { provider = 'ollama', model = provider === 'ollama' ? OLLAMA_MODEL : undefined, reasoning_effort } = llm;
  const thinking = reasoning_effort && reasoning_effort !== 'none' && { effort: reasoning_effort };
  const sampling = { temperature: llm.temperature, maxOutputTokens: llm.max_tokens };
  if (provider === 'local') {
    const { local } = await importPackage('@mull/provider-local', dir);
    const embedded = local(model && /^[^~].*\.gguf$/i.test(model) ? resolve(dir, model) : model, { thinking });
    const generate: Model['generate'] = (request, options) => {
      const { temperature = sampling.temperature, maxOutputTokens = sampling.maxOutputTokens } = request;
      return embedded.generate({ ...request, temperature, maxOutputTokens }, options);
    };
    return { ...embedded, generate };
  }
  if (!model) throw new Error(`The ${provider} provider has no default model: add a model key.`);
  const options = { ...sampling, baseURL: llm.base_url ?? ADDRESSES[provider], apiKey, thinking, topP: llm.top_p };
  if (provider === 'ollama') return (await importPackage('@mull/provider-ollama', dir)).ollama(model, options);
  if (provider === 'anthropic') return (await importPackage('@mull/provider-anthropic', dir)).anthropic(model, options);
  const { openai, openaiCompatible } = await importPackage('@mull/provider-openai', dir);
  if (provider === 'openai') return openai(model, options);
  if (!options.baseURL) throw new Error('openai-compatible needs a base_url, such as http://127.0.0.1:8080/v1.');
  const server = provider === 'groq' || provider === 'together' ? provider : undefined;
  return openaiCompatible(model, { ...options, server });
}

export function priceOf({ prices }: Llm): Price | undefined {
  if (!prices) return undefined;
  const { input, output, cached_input: cachedInput, cache_write: cacheWrite } = prices;
  return { input, output, cachedInput, cacheWrite };
}
