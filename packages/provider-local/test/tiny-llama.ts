/** The weight at a row and column. Rows differ, so that a wrong order shows. */
export const weightAt = (row, column) => ((row * 7 + column * 3) % 33) / 16 - 1;

export const TEMPLATE = '{% for m in messages %}{{ m.content }}{% endfor %}';

function safetensors(shapes) {
  const header = {};
  const data: Buffer[] = [];
  let offset = 0;
  for (const [name, shape] of Object.entries<number[]>(shapes)) {
    const floats = Float32Array.from({ length: shape.reduce((a, b) => a * b) }, (_, at) => weightAt(at >> 5, at % 32));
    const bytes = Buffer.from(Uint16Array.from(new Uint32Array(floats.buffer), (bits) => bits >>> 16).buffer);
    header[name] = { dtype: 'BF16', shape, data_offsets: [offset, offset + bytes.length] };
    offset += bytes.length;
    data.push(bytes);
  }
  const json = Buffer.from(JSON.stringify(header));
  return Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(json.length)).buffer), json, ...data]);
}

/** The files of a made-up repository, with two heads of 16 rows. */
export const tinyLlama = (config = {}) => ({
  'config.json': JSON.stringify({
    model_type: 'llama',
    vocab_size: 5,
    max_position_embeddings: 64,
    hidden_size: 32,
    intermediate_size: 32,
    num_hidden_layers: 1,
    num_attention_heads: 2,
    rms_norm_eps: 1e-5,
    eos_token_id: 3,
    ...config,
  }),
  'tokenizer.json': JSON.stringify({
    model: { type: 'BPE', vocab: { a: 0, é: 1, aé: 2 }, merges: [['a', 'é']] },
    added_tokens: [{ id: 3, content: '<end>', special: true }],
    pre_tokenizer: { type: 'ByteLevel' },
  }),
  'tokenizer_config.json': JSON.stringify({ chat_template: TEMPLATE }),
  'model.safetensors': safetensors({
    'model.embed_tokens.weight': [5, 32],
    'model.layers.0.self_attn.q_proj.weight': [32, 32],
    'model.norm.weight': [32],
  }),
});
