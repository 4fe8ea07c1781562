/** One of ggml's ways to store weights. */
export interface Encoding {
  type: number;
  bitsPerWeight: number;
  encode(weights: Float32Array): Uint8Array;
}

/** Quantised weights come in blocks that share one 16-bit scale. */
export const BLOCK = 32;

const float = new Float32Array(1);
const floatBits = new Uint32Array(float.buffer);

function toHalf(value: number): number {
  float[0] = Math.min(Math.abs(value), 65504);
  const magnitude =
    float[0] < 2 ** -14 ? Math.round(float[0] * 2 ** 24) : ((floatBits[0] as number) - (112 << 23) + 0x1000) >> 13;
  return value < 0 ? 0x8000 | magnitude : magnitude;
}

/** The weight of a block that is furthest from zero, with its sign. */
function peakOf(weights: Float32Array, start: number): number {
  let peak = 0;
  let size = 0;
  for (let at = start; at < start + BLOCK; at++) {
    const weight = weights[at] as number;
    if (Math.abs(weight) > size) {
      peak = weight;
      size = Math.abs(weight);
    }
  }
  return peak;
}

export const F32: Encoding = {
  type: 0,
  bitsPerWeight: 32,
  encode: (weights) => new Uint8Array(weights.buffer, weights.byteOffset, weights.byteLength),
};

export const Q8_0: Encoding = {
  type: 8,
  bitsPerWeight: 8.5,
  encode(weights) {
    const bytes = Buffer.alloc((weights.length / BLOCK) * 34);
    for (let start = 0, out = 0; start < weights.length; start += BLOCK) {
      const scale = Math.abs(peakOf(weights, start)) / 127;
      const inverse = scale && 1 / scale;
      out = bytes.writeUInt16LE(toHalf(scale), out);
      // Truncating a positive number rounds several times faster than Math.round.
      for (let at = start; at < start + BLOCK; at++) {
        bytes[out++] = (((weights[at] as number) * inverse + 128.5) | 0) - 128;
      }
    }
    return bytes;
  },
};

export const Q4_0: Encoding = {
  type: 2,
  bitsPerWeight: 4.5,
  encode(weights) {
    const bytes = Buffer.alloc((weights.length / BLOCK) * 18);
    for (let start = 0, out = 0; start < weights.length; start += BLOCK) {
      // Levels run from -8 to 7, so the peak takes -8.
      const scale = peakOf(weights, start) / -8;
      const inverse = scale && 1 / scale;
      out = bytes.writeUInt16LE(toHalf(scale), out);
      for (let at = start; at < start + BLOCK / 2; at++) {
        const low = Math.min(15, ((weights[at] as number) * inverse + 8.5) | 0);
        const high = Math.min(15, ((weights[at + BLOCK / 2] as number) * inverse + 8.5) | 0);
        bytes[out++] = low | (high << 4);
      }
    }
    return bytes;
  },
};
