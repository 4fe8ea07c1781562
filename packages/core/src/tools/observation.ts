import type { ContentPart, ResultPart } from '../contracts/message.js';
import { describe } from '../errors.js';
import { isObject } from '../json.js';
import { clip, textPart } from '../parts.js';

const MAX_FILE_CHARS = 28_000_000;

const isPart = (part: unknown): part is ContentPart =>
  isObject(part) &&
  (part.type === 'text'
    ? typeof part.text === 'string' && Object.keys(part).length === 2
    : part.type === 'file' && typeof part.mediaType === 'string' && typeof (part.data ?? part.url) === 'string');

/** Whatever a tool returned, as parts whose text adds up to about `max` characters at most. */
export function toContent(value: unknown, max: number): ContentPart[] {
  if (!(Array.isArray(value) && value.length && value.every(isPart))) {
    const text = value === undefined ? '' : describe(value);
    return [textPart(/\S/.test(text) ? clip(text, max) : '(no output)')];
  }
  const files = value
    .filter((part) => part.type === 'file')
    .map((file) => ((file.data?.length ?? 0) > MAX_FILE_CHARS ? textPart('[a file over 20 MB was left out]') : file));
  const text = value.flatMap((part) => (part.type === 'text' ? [part.text] : [])).join('\n');
  return text || !files.length ? [...toContent(text, max), ...files] : files;
}

export const UNKNOWN_OUTCOME =
  'The call was interrupted, and its outcome is unknown. It may have taken effect, so check before you repeat it.';

export const errorResult = ({ id, name }: { id: string; name: string }, text: string): ResultPart => ({
  type: 'result',
  id,
  name,
  content: [textPart(text)],
  isError: true,
});
