import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readGgufFileInfo } from 'node-llama-cpp';
import { expect, test } from 'vitest';
import { tempDir } from '../../test/loopback-hub.js';
import { TEMPLATE, tinyLlama, weightAt } from '../../test/tiny-llama.js';
import { convert } from './convert.js';

async function converted(files, quantization = 'Q8_0') {
  const folder = tempDir();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const path = join(folder, 'out.gguf');
  await convert(folder, path, { quantization });
  return { info: await readGgufFileInfo(path), bytes: readFileSync(path) };
}

const half = (bits) => (bits >> 15 ? -1 : 1) * 2 ** (((bits >> 10) & 31) - 15) * (1 + (bits & 1023) / 1024);

test("llama.cpp's reader finds the vocabulary, template and tensors", async () => {
  const { info } = await converted(tinyLlama(), 'Q4_0');
  expect(info.metadata.tokenizer).toMatchObject({
    chat_template: TEMPLATE,
    ggml: { tokens: ['a', 'é', 'aé', '<end>', '[PAD4]'], token_type: [1, 1, 1, 3, 5], merges: ['a é'] },
  });
  expect(info.tensorInfo.map(({ name, dimensions, ggmlType }) => [name, dimensions, ggmlType])).toEqual([
    ['token_embd.weight', [32, 5], 8],
    ['blk.0.attn_q.weight', [32, 32], 2],
    ['output_norm.weight', [32], 0],
  ]);
});

test.each([
  ['Q8_0', 34, 0.005, (block, at) => block.readInt8(2 + at)],
  ['Q4_0', 18, 0.126, (block, at) => ((block[2 + (at % 16)] >> (at < 16 ? 0 : 4)) & 15) - 8],
])('%s keeps the weights, with the rows of each head interleaved', async (quantization, size, error, level) => {
  const { info, bytes } = await converted(tinyLlama(), quantization);
  for (const [row, from] of Object.entries({ 0: 0, 1: 8, 2: 1, 15: 15, 16: 16, 17: 24 })) {
    const block = bytes.subarray(Number(info.tensorInfo[1].fileOffset) + Number(row) * size);
    for (let at = 0; at < 32; at++) {
      expect(Math.abs(level(block, at) * half(block.readUInt16LE()) - weightAt(from, at))).toBeLessThan(error);
    }
  }
});

test("keeps Granite's scales, under its own name", async () => {
  const scales = { attention_multiplier: 0.25, embedding_multiplier: 12, residual_multiplier: 0.5, logits_scaling: 8 };
  const { info } = await converted(tinyLlama({ model_type: 'granite', ...scales }));
  expect(info.metadata).toMatchObject({
    general: { architecture: 'granite' },
    granite: { block_count: 1, attention: { scale: 0.25 }, embedding_scale: 12, residual_scale: 0.5, logit_scale: 8 },
  });
});

test('takes SmolLM3 only with the layers and the splitting of text that llama.cpp has built in', async () => {
  const smol = (no_rope_layers) => tinyLlama({ model_type: 'smollm3', no_rope_layers });
  expect((await converted(smol([1, 1, 1, 0]))).info.metadata.smollm3.block_count).toBe(1);
  await expect(converted(smol([1, 0, 1, 0]))).rejects.toThrow('every fourth layer');
  const files = smol([1]);
  const pre_tokenizer = { pretokenizers: [{ type: 'Split', pattern: { Regex: '\\s+' } }, { type: 'ByteLevel' }] };
  files['tokenizer.json'] = JSON.stringify({ ...JSON.parse(files['tokenizer.json']), pre_tokenizer });
  await expect(converted(files)).rejects.toThrow('tokenizers can be converted');
});

test('says why a model cannot be converted', async () => {
  await expect(converted(tinyLlama({ rope_scaling: { factor: 8 } }))).rejects.toThrow('RoPE scaling');
  const files = tinyLlama();
  files['model.safetensors'] = files['model.safetensors'].subarray(0, -1);
  await expect(converted(files)).rejects.toThrow('cut short');
});
