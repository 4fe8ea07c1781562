import { createReadStream } from 'node:fs';
import { usageError } from './exit-codes.js';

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
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks));
  } catch {
    throw usageError(`${name} is not UTF-8 text: save it as UTF-8.`);
  }
}
