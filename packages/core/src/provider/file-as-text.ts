import type { FilePart } from '../contracts/message.js';
import { MullError } from '../errors.js';

/**
 * For a file that a provider has no form for. A text file gives its text. Of any other, a tool's gives a note that tells
 * the model so, and the user's own is refused, as an answer that ignored it would mislead.
 */
export function fileAsText(file: FilePart, provider: string, fromTool: boolean): string {
  const label = `${JSON.stringify(file.name ?? 'file')} (${file.mediaType})`;
  if (file.data !== undefined && /^text\/|[/+](json|xml|(x-)?yaml|javascript)\b/i.test(file.mediaType)) {
    const bytes = Uint8Array.from(atob(file.data), (char) => char.charCodeAt(0));
    const charset = /charset="?([\w-]+)/i.exec(file.mediaType)?.[1];
    try {
      return `Contents of ${label}:\n${new TextDecoder(charset, { fatal: true }).decode(bytes)}`;
    } catch {
      // Text in some other encoding is a file like any other.
    }
  }
  const byUrl = file.data === undefined;
  if (fromTool) return `[The tool returned ${label}${byUrl ? ` at ${file.url}` : ''}, which cannot be shown to you.]`;
  const wayOut = byUrl ? ' by URL: give its base64 data' : ': convert it to UTF-8 text or a PNG image';
  throw new MullError('bad_request', `${provider} cannot be sent ${label}${wayOut}.`);
}
