import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Value } from './gguf.js';
import { tokenizerMetadata } from './tokenizer.js';

interface Config {
  model_type: string;
  vocab_size: number;
  max_position_embeddings: number;
  hidden_size: number;
  intermediate_size: number;
  num_hidden_layers: number;
  num_attention_heads: number;
  num_key_value_heads?: number;
  head_dim?: number;
  rms_norm_eps: number;
  rope_theta?: number;
  rope_scaling?: object | null;
  rope_parameters?: { rope_theta?: number; rope_type?: string };
  bos_token_id?: number | null;
  eos_token_id: number | number[];
  no_rope_layers?: number[];
  attention_multiplier?: number;
  embedding_multiplier?: number;
  residual_multiplier?: number;
  logits_scaling?: number;
}

/** The architectures that have Llama's tensors, each with the settings that it adds. */
const ARCHITECTURES: Record<string, (config: Config) => Record<string, Value>> = {
  llama: () => ({}),
  smollm3({ no_rope_layers: rotated = [] }) {
    // llama.cpp has this pattern built in, and reads no setting for it.
    if (rotated.every((flag, layer) => Boolean(flag) === (layer % 4 !== 3))) return {};
    throw new Error('a smollm3 model can be converted only if every fourth layer is without RoPE');
  },
  granite: (config) => ({
    'attention.scale': { float: config.attention_multiplier ?? 1 },
    embedding_scale: { float: config.embedding_multiplier ?? 1 },
    residual_scale: { float: config.residual_multiplier ?? 1 },
    logit_scale: { float: config.logits_scaling ?? 1 },
  }),
};

/** The small files of a repository that `readLlama` needs. The last is optional. */
export const DESCRIPTION_FILES = ['config.json', 'tokenizer.json', 'tokenizer_config.json', 'chat_template.jinja'];

/** Reads a model's description as GGUF metadata, or throws the reason why it cannot be converted. */
export async function readLlama(folder: string): Promise<{ metadata: Record<string, Value>; headSize: number }> {
  const read = (name: string) => readFile(join(folder, name), 'utf8');
  const config: Config = JSON.parse(await read('config.json'));
  const { model_type: architecture } = config;
  const ownSettings = Object.hasOwn(ARCHITECTURES, architecture) && ARCHITECTURES[architecture];
  if (!ownSettings) {
    throw new Error(`only ${Object.keys(ARCHITECTURES).join(', ')} models can be converted, not ${architecture}`);
  }
  if (config.rope_scaling || (config.rope_parameters?.rope_type ?? 'default') !== 'default') {
    throw new Error('models with RoPE scaling cannot be converted');
  }
  const settings = JSON.parse(await read('tokenizer_config.json'));
  const template = await read('chat_template.jinja').catch(() => settings.chat_template);
  const headSize = config.head_dim ?? config.hidden_size / config.num_attention_heads;
  const shape = {
    vocab_size: config.vocab_size,
    context_length: config.max_position_embeddings,
    embedding_length: config.hidden_size,
    feed_forward_length: config.intermediate_size,
    block_count: config.num_hidden_layers,
    'attention.head_count': config.num_attention_heads,
    'attention.head_count_kv': config.num_key_value_heads ?? config.num_attention_heads,
    'attention.key_length': headSize,
    'attention.value_length': headSize,
    'attention.layer_norm_rms_epsilon': { float: config.rms_norm_eps },
    'rope.dimension_count': headSize,
    'rope.freq_base': { float: config.rope_parameters?.rope_theta ?? config.rope_theta ?? 10_000 },
    ...ownSettings(config),
  };
  const metadata = {
    'general.architecture': architecture,
    ...Object.fromEntries(Object.entries(shape).map(([key, value]) => [`${architecture}.${key}`, value])),
    ...tokenizerMetadata(JSON.parse(await read('tokenizer.json')), config.vocab_size),
    'tokenizer.ggml.bos_token_id': config.bos_token_id ?? 0,
    'tokenizer.ggml.eos_token_id': [config.eos_token_id].flat().at(-1) ?? 0,
    'tokenizer.ggml.add_bos_token': settings.add_bos_token === true,
    ...(typeof template === 'string' && { 'tokenizer.chat_template': template }),
  };
  return { metadata, headSize };
}
