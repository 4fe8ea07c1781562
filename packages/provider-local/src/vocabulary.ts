import type { LlamaModel, Token } from 'node-llama-cpp';

/** What a model's file says about writing out a conversation. */
export interface Vocabulary {
  template: string;
  controlTokens: readonly string[];
  bos: string;
  eos: string;
}

const TYPE = { normal: 1, control: 3, added: 4 };

export function vocabularyOf({ fileInfo, tokens }: LlamaModel): Vocabulary {
  const { chat_template: template, ggml } = fileInfo.metadata.tokenizer;
  if (!template) throw new Error('it has no chat template, so it is not a chat model');
  // Added tokens count when they are markup, as Qwen's <tool_call> is, and not when they are runs of spaces.
  const controlTokens = ggml.tokens.filter((token, id) => {
    const type = ggml.token_type[id] as number;
    return type === TYPE.control || (type === TYPE.added && /^[<[]./.test(token));
  });
  const [bos, eos] = [tokens.bosString ?? '', tokens.eosString ?? ''];
  const unknown = ggml.tokens[ggml.unknown_token_id ?? -1];
  return { template, controlTokens: [...controlTokens, bos, eos, unknown ?? ''].filter(Boolean), bos, eos };
}

/** A byte-level vocabulary spells a visible byte as itself, and these, in order, as the characters from U+0100. */
const INVISIBLE_BYTES = Array.from({ length: 256 }, (_, byte) => byte).filter(
  (byte) => byte <= 32 || (byte >= 127 && byte <= 160) || byte === 173,
);

const byteOf = (char: string) => INVISIBLE_BYTES[char.charCodeAt(0) - 256] ?? char.charCodeAt(0);

/**
 * Turns tokens into exactly the text that they spell. For many byte-level vocabularies llama.cpp drops the space before
 * `?`, `!`, `.` and `,`, which would turn a model's `ls .` into `ls.`, so those vocabularies are read here.
 */
export function detokenizer(model: LlamaModel): (tokens: Token[], before: Token[]) => string {
  const { model: kind, tokens: spellings, token_type: types } = model.fileInfo.metadata.tokenizer.ggml;
  if (kind !== 'gpt2') return (tokens, before) => model.detokenize(tokens, true, before);
  const bytesOf = (token: Token) =>
    types[token] === TYPE.normal
      ? Buffer.from(Array.from(spellings[token] ?? '', byteOf))
      : Buffer.from(model.detokenize([token], true));
  return (tokens) => Buffer.concat(tokens.map(bytesOf)).toString();
}
