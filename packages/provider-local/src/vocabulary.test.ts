import { expect, test } from 'vitest';
import { detokenizer } from './vocabulary.js';

test('byte-level tokens give their exact text', () => {
  const tokens = ['ls', 'Ġ.', "Ġ'", 'Ġ!=', 'Ċ', 'Ã', '©', 'Ń', 'é<end>'];
  const ggml = { model: 'gpt2', tokens, token_type: tokens.map((token) => (token.includes('<end>') ? 3 : 1)) };
  const detokenize = detokenizer({ fileInfo: { metadata: { tokenizer: { ggml } } }, detokenize: ([id]) => tokens[id] });
  expect(detokenize([0, 1, 2, 3, 4, 5, 6, 5, 7, 8], [])).toBe("ls . ' !=\néíé<end>");
});
