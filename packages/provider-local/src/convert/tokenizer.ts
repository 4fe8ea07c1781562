import type { Value } from './gguf.js';

/** A `tokenizer.json`. */
interface Tokenizer {
  model: { type: string; vocab: Record<string, number>; merges: (string | string[])[]; ignore_merges?: boolean };
  added_tokens: { id: number; content: string; special: boolean }[];
  pre_tokenizer: PreTokenizer | null;
}

interface PreTokenizer {
  type: string;
  pattern?: { Regex?: string };
  pretokenizers?: PreTokenizer[];
}

const LLAMA_3_SPLIT = String.raw`(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+`;

/** llama.cpp's names for the ways to split text. A wrong guess would load, and then write nonsense. */
const SPLITTERS: Record<string, string> = {
  ByteLevel: 'gpt-2',
  'Digits ByteLevel': 'smollm',
  [`${LLAMA_3_SPLIT} ByteLevel ignore_merges`]: 'llama-bpe',
};
const TOKEN = { normal: 1, control: 3, added: 4, unused: 5 };

/** A tokenizer as GGUF metadata, padded to the `size` rows of the model's embeddings. */
export function tokenizerMetadata(
  { model, added_tokens, pre_tokenizer }: Tokenizer,
  size: number,
): Record<string, Value> {
  const steps = (pre_tokenizer?.pretokenizers ?? [pre_tokenizer]).map((step) => step?.pattern?.Regex ?? step?.type);
  const splitter = SPLITTERS[[...steps, ...(model.ignore_merges ? ['ignore_merges'] : [])].join(' ')];
  if (model.type !== 'BPE' || !splitter) throw new Error('only GPT-2, SmolLM and Llama 3 tokenizers can be converted');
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
