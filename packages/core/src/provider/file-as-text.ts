import type { FilePart } from '../contracts/message.js';
import { MullError } from '../errors.js';

/**
 * For a file that a provider has no form for. A text file gives its text. Of any other, a tool's gives a note that tells
 * the model so, and the user's own is refused, as an answer that ignored it would mislead.
 */
export function fileAsText(file: FilePart, provider: string, fromTool: boolean): string {
  const label = `${JSON.stringify(file.name ?? 'file')} (${file.mediaType})`;
  const text = fileText(file);
  if (text !== undefined) return `Contents of ${label}:\n${text}`;
  const byUrl = file.data === undefined;
  if (fromTool) return `[The tool returned ${label}${byUrl ? ` at ${file.url}` : ''}, which cannot be shown to you.]`;
  const wayOut = byUrl ? ' by URL: give its base64 data' : ': convert it to UTF-8 text or a PNG image';
  throw new MullError('bad_request', `${provider} cannot be sent ${label}${wayOut}.`);
}

/** The text of a text file. One in some other encoding than it names is a file like any other. */
export function fileText({ data, mediaType }: FilePart): string | undefined {
  if (data === undefined || !/^text\/|[/+](json|xml|(x-)?yaml|javascript)\b/i.test(mediaType)) return undefined;
  try {
    const bytes = Uint8Array.from(atob(data), (char) => char.charCodeAt(0));
    return new TextDecoder(/charset="?([\w-]+)/i.exec(mediaType)?.[1], { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
