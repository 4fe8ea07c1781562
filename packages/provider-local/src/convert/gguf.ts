// The format: https://github.com/ggml-org/ggml/blob/master/docs/gguf.md

/** A bare number is an unsigned 32-bit integer. */
export type Value = string | boolean | number | { float: number } | string[] | Int32Array;

export interface TensorEntry {
  name: string;
  /** Outermost first, as in PyTorch. */
  shape: number[];
  type: number;
  bytes: number;
}

const VERSION = 3;
const ALIGNMENT = 32;
const TYPE = { uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 };

const raw = ({ buffer, byteOffset, byteLength }: ArrayBufferView) => Buffer.from(buffer, byteOffset, byteLength);
const u32 = (value: number) => raw(Uint32Array.of(value));
const u64 = (value: number) => raw(BigUint64Array.of(BigInt(value)));
const text = (value: string) => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);

function typed(value: Value): Buffer[] {
  if (typeof value === 'string') return [u32(TYPE.string), text(value)];
  if (typeof value === 'boolean') return [u32(TYPE.bool), Buffer.of(Number(value))];
  if (typeof value === 'number') return [u32(TYPE.uint32), u32(value)];
  if (Array.isArray(value)) return [u32(TYPE.array), u32(TYPE.string), u64(value.length), ...value.map(text)];
  if ('float' in value) return [u32(TYPE.float32), raw(Float32Array.of(value.float))];
  return [u32(TYPE.array), u32(TYPE.int32), u64(value.length), raw(value)];
}

/** The zeros that must follow the header and each tensor. */
export const padding = (bytes: number) => Buffer.alloc((ALIGNMENT - (bytes % ALIGNMENT)) % ALIGNMENT);

/** Everything in a GGUF file before the first tensor's data. */
export function ggufHeader(metadata: Record<string, Value>, tensors: TensorEntry[]): Buffer {
  const pairs = Object.entries(metadata);
  const parts: Buffer[] = [Buffer.from('GGUF'), u32(VERSION), u64(tensors.length), u64(pairs.length)];
  for (const [key, value] of pairs) parts.push(text(key), Buffer.concat(typed(value)));
  let offset = 0;
  for (const { name, shape, type, bytes } of tensors) {
    parts.push(text(name), u32(shape.length), ...shape.toReversed().map(u64), u32(type), u64(offset));
    offset += bytes + padding(bytes).length;
  }
  const header = Buffer.concat(parts);
  return Buffer.concat([header, padding(header.length)]);
}
