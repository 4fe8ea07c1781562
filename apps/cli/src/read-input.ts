import { createReadStream } from 'node:fs';
import { usageError } from './exit-codes.js';
import { note } from './terminal.js';

const ENCODINGS = { includeEncodings: ['ascii', 'utf-8', 'utf-16', 'windows-1252'], preferSuperset: false };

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
  const { encoding } = chardet.detect(whole, { ...ENCODINGS, maxBytes: bytes + 1 });
  // Text with many control characters, such as a log in colour, is given no encoding.
  const text = iconv.decode(whole, encoding ?? 'utf-8');
  if (!encoding && /[\0\ufffd]/.test(text)) throw usageError(`${name} is not text: save it as UTF-8.`);
  if (encoding?.startsWith('Windows')) {
    note(
      `warning: ${name} is not Unicode, and was read as ${encoding}: if letters are wrong, save it as UTF-8.`,
      'yellow',
    );
  }
  return text;
}
