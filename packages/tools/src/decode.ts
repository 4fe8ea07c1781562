import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

const ENCODINGS = { includeEncodings: ['utf-8', 'utf-16', 'windows-1252'], maxBytes: Number.MAX_SAFE_INTEGER };

export const decode = (bytes: Buffer) => iconv.decode(bytes, chardet.detect(bytes, ENCODINGS).encoding ?? 'utf-8');
