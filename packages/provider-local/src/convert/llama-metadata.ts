import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Value } from './gguf.js';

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
}

interface Tokenizer {
  model: { type: string; vocab: Record<string, number>; merges: (string | string[])[] };
  added_tokens: { id: number; content: string; special: boolean }[];
  pre_tokenizer: PreTokenizer | null;
}

interface PreTokenizer {
  type: string;
  pretokenizers?: PreTokenizer[];
}

/** llama.cpp's names for the ways to split text. A wrong guess would load, and then write nonsense. */
const SPLITTERS: Record<string, string> = { 'Digits ByteLevel': 'smollm', ByteLevel: 'gpt-2' };
const TOKEN = { normal: 1, control: 3, added: 4, unused: 5 };

/** The small files of a repository that `readLlama` needs. The last is optional. */
export const DESCRIPTION_FILES = ['config.json', 'tokenizer.json', 'tokenizer_config.json', 'chat_template.jinja'];

function vocabulary({ model, added_tokens, pre_tokenizer }: Tokenizer, size: number): Record<string, Value> {
  const steps = pre_tokenizer?.pretokenizers ?? [pre_tokenizer];
  const splitter = SPLITTERS[steps.map((step) => step?.type).join(' ')];
  if (model.type !== 'BPE' || !splitter) throw new Error('only GPT-2 and SmolLM tokenizers can be converted');
  const tokens = Array.from({ length: size }, (_, id) => `[PAD${id}]`);
  const types = new Int32Array(size).fill(TOKEN.unused);
  for (const [token, id] of Object.entries(model.vocab)) [tokens[id], types[id]] = [token, TOKEN.normal];
  for (const { id, content, special } of added_tokens) {
    [tokens[id], types[id]] = [content, special ? TOKEN.control : TOKEN.added];
  }
  return {
    'tokenizer.ggml.model': 'gpt2',
    'tokenizer.ggml.pre': splitter,
    'tokenizer.ggml.tokens': tokens,
    'tokenizer.ggml.token_type': types,
    'tokenizer.ggml.merges': model.merges.map((merge) => [merge].flat().join(' ')),
  };
}

/** Reads a model's description as GGUF metadata, or throws the reason why it cannot be converted. */
export async function readLlama(folder: string): Promise<{ metadata: Record<string, Value>; headSize: number }> {
  const read = (name: string) => readFile(join(folder, name), 'utf8');
  const config: Config = JSON.parse(await read('config.json'));
  if (config.model_type !== 'llama') throw new Error(`only llama models can be converted, not ${config.model_type}`);
  if (config.rope_scaling || (config.rope_parameters?.rope_type ?? 'default') !== 'default') {
    throw new Error('models with RoPE scaling cannot be converted');
  }
  const settings = JSON.parse(await read('tokenizer_config.json'));
  const template = await read('chat_template.jinja').catch(() => settings.chat_template);
  const headSize = config.head_dim ?? config.hidden_size / config.num_attention_heads;
  const metadata = {
    'general.architecture': 'llama',
    'llama.vocab_size': config.vocab_size,
    'llama.context_length': config.max_position_embeddings,
    'llama.embedding_length': config.hidden_size,
    'llama.feed_forward_length': config.intermediate_size,
    'llama.block_count': config.num_hidden_layers,
    'llama.attention.head_count': config.num_attention_heads,
    'llama.attention.head_count_kv': config.num_key_value_heads ?? config.num_attention_heads,
    'llama.attention.key_length': headSize,
    'llama.attention.value_length': headSize,
    'llama.attention.layer_norm_rms_epsilon': { float: config.rms_norm_eps },
    'llama.rope.dimension_count': headSize,
    'llama.rope.freq_base': { float: config.rope_parameters?.rope_theta ?? config.rope_theta ?? 10_000 },
    ...vocabulary(JSON.parse(await read('tokenizer.json')), config.vocab_size),
    'tokenizer.ggml.bos_token_id': config.bos_token_id ?? 0,
    'tokenizer.ggml.eos_token_id': [config.eos_token_id].flat().at(-1) ?? 0,
    'tokenizer.ggml.add_bos_token': settings.add_bos_token === true,
    ...(typeof template === 'string' && { 'tokenizer.chat_template': template }),
  };
  return { metadata, headSize };
}
