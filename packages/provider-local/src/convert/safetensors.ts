import { open, stat } from 'node:fs/promises';

export interface Tensor {
  name: string;
  shape: number[];
  /** Reads `count` weights, starting at weight `first`. */
  read(first: number, count: number): Promise<Float32Array>;
}

type Header = Record<string, { dtype: string; shape: number[]; data_offsets: [number, number] }>;

const MAX_HEADER_BYTES = 100_000_000;

function fromBfloat(buffer: ArrayBuffer): Float32Array {
  const bits = new Uint32Array(new Uint16Array(buffer));
  for (let at = 0; at < bits.length; at++) bits[at] = (bits[at] as number) << 16;
  return new Float32Array(bits.buffer);
}

function fromHalf(buffer: ArrayBuffer): Float32Array {
  // Moved into a float's fields, a half is right but for the bias of its exponent.
  const bits = new Uint32Array(new Uint16Array(buffer)).map(
    (half) => ((half & 0x8000) << 16) | ((half & 0x7fff) << 13),
  );
  return new Float32Array(bits.buffer).map((weight) => weight * 2 ** 112);
}

const DTYPES: Record<string, { width: number; decode(buffer: ArrayBuffer): Float32Array }> = {
  BF16: { width: 2, decode: fromBfloat },
  F16: { width: 2, decode: fromHalf },
  F32: { width: 4, decode: (buffer) => new Float32Array(buffer) },
};

async function slice(path: string, position: number, length: number): Promise<ArrayBuffer> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(new Uint8Array(length), 0, length, position);
    if (bytesRead < length) throw new Error(`${path} is cut short`);
    return buffer.buffer;
  } finally {
    await file.close();
  }
}

/** Lists the tensors of a file without reading their weights. */
export async function readSafetensors(path: string): Promise<Tensor[]> {
  const length = Number(new DataView(await slice(path, 0, 8)).getBigUint64(0, true));
  if (length > Math.min(MAX_HEADER_BYTES, (await stat(path)).size)) throw new Error(`${path} is not safetensors`);
  const { __metadata__, ...header }: Header = JSON.parse(new TextDecoder().decode(await slice(path, 8, length)));
  return Object.entries(header).map(([name, { dtype, shape, data_offsets }]) => {
    const type = DTYPES[dtype];
    if (!type) throw new Error(`its tensor ${name} is ${dtype}, not ${Object.keys(DTYPES).join(', ')}`);
    const start = 8 + length + data_offsets[0];
    return {
      name,
      shape,
      read: async (first, count) => type.decode(await slice(path, start + first * type.width, count * type.width)),
    };
  });
}
