import { createWriteStream } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { ggufHeader, padding } from './gguf.js';
import { readLlama } from './llama-metadata.js';
import { BLOCK, F32, Q4_0, Q8_0 } from './quantize.js';
import { readSafetensors, type Tensor } from './safetensors.js';

export const QUANTIZATIONS = { Q4_0: { encoding: Q4_0, fileType: 2 }, Q8_0: { encoding: Q8_0, fileType: 7 } };
export type Quantization = keyof typeof QUANTIZATIONS;

const NAMES: Record<string, string> = {
  'model.embed_tokens': 'token_embd',
  'model.norm': 'output_norm',
  lm_head: 'output',
  input_layernorm: 'attn_norm',
  'self_attn.q_proj': 'attn_q',
  'self_attn.k_proj': 'attn_k',
  'self_attn.v_proj': 'attn_v',
  'self_attn.o_proj': 'attn_output',
  post_attention_layernorm: 'ffn_norm',
  'mlp.gate_proj': 'ffn_gate',
  'mlp.up_proj': 'ffn_up',
  'mlp.down_proj': 'ffn_down',
};

function plan({ name, shape, read }: Tensor, quantization: Quantization) {
  const [, layer, part = ''] = /^(?:model\.layers\.(\d+)\.)?(.+)\.weight$/.exec(name) ?? [];
  if (!NAMES[part]) throw new Error(`its tensor ${name} is not part of a plain Llama model`);
  const columns = shape.at(-1) ?? 1;
  const weights = shape.reduce((a, b) => a * b, 1);
  // The embeddings choose every token, so they keep eight bits.
  const encoding = shape.length < 2 || columns % BLOCK ? F32 : layer ? QUANTIZATIONS[quantization].encoding : Q8_0;
  return {
    name: `${layer ? `blk.${layer}.` : ''}${NAMES[part]}.weight`,
    bytes: (weights * encoding.bitsPerWeight) / 8,
    rotary: /[qk]_proj/.test(part),
    ...{ shape, columns, weights, read, ...encoding },
  };
}

/** Transformers rotates row i of a head with row i + half, and llama.cpp rotates neighbours. */
function interleave(head: Float32Array, columns: number): Float32Array {
  const rows = head.length / columns;
  const woven = new Float32Array(head.length);
  for (let row = 0; row < rows; row++) {
    const from = (row >> 1) + (row % 2) * (rows / 2);
    woven.set(head.subarray(from * columns, (from + 1) * columns), row * columns);
  }
  return woven;
}

/** Writes the Llama safetensors in `folder` as one GGUF file, holding only a few rows in memory at a time. */
export async function convert(
  folder: string,
  target: string,
  options: { quantization: Quantization; signal?: AbortSignal; onBytes?(done: number, total: number): void },
): Promise<void> {
  const { quantization, signal, onBytes } = options;
  const { metadata, headSize } = await readLlama(folder);
  const shards = (await readdir(folder)).filter((name) => name.endsWith('.safetensors')).sort();
  const tensors = (await Promise.all(shards.map((name) => readSafetensors(join(folder, name)))))
    .flat()
    .filter(({ name }) => !name.endsWith('.inv_freq'))
    .map((tensor) => plan(tensor, quantization));
  const total = tensors.reduce((sum, { bytes }) => sum + bytes, 0);

  async function* file() {
    const format = { 'general.file_type': QUANTIZATIONS[quantization].fileType, 'general.quantization_version': 2 };
    yield ggufHeader({ ...metadata, ...format }, tensors);
    let done = 0;
    for (const { columns, weights, bytes, rotary, read, encode } of tensors) {
      const step = columns * (rotary ? headSize : 256);
      for (let first = 0; first < weights; first += step) {
        const rows = await read(first, Math.min(step, weights - first));
        yield encode(rotary ? interleave(rows, columns) : rows);
      }
      yield padding(bytes);
      done += bytes;
      onBytes?.(done, total);
    }
  }
  await pipeline(file, createWriteStream(target), { signal });
}
