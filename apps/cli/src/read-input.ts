import { createReadStream } from 'node:fs';
import { usageError } from './exit-codes.js';

const ENCODINGS = { includeEncodings: ['utf-8', 'utf-16', 'windows-1252'], maxBytes: Number.MAX_SAFE_INTEGER };

/** The text of a file, or of stdin for `-`. */
export async function readInput(path: string, mostMb: number): Promise<string> {
  const name = path === '-' ? 'The input' : path;
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      bytes += chunk.length;
      if (bytes > mostMb * 1e6) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw usageError(`${name} cannot be read (${(error as Error).message}).`);
  }
  if (bytes > mostMb * 1e6) throw usageError(`${name} is over ${mostMb} MB: make it smaller.`);
  const [{ chardet }, { default: iconv }] = await Promise.all([import('jschardet'), import('iconv-lite')]);
  const whole = Buffer.concat(chunks);
  const text = iconv.decode(whole, chardet.detect(whole, ENCODINGS).encoding ?? 'utf-8');
  if (text.includes('\0')) throw usageError(`${name} is not text: save it as UTF-8.`);
  return text;
}
