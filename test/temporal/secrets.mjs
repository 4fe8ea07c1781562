export const KEYS = { model: 'sk-model-0123456789', context: 'sk-context-0123456789' };

const flip = async (payloads) =>
  payloads.map(({ metadata, data }) => ({ metadata, data: data?.map((byte) => byte ^ 0x55) }));

/** A payload codec that stands in for encryption. */
export const scrambler = { encode: flip, decode: flip };
