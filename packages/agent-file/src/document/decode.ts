import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

const includeEncodings = ['utf-8', 'utf-16', 'windows-1252'];

export const decode = (bytes: Buffer) =>
  iconv.decode(bytes, chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 }).encoding ?? 'utf-8');
