import { MullError } from '@mull/core';

/** Sites such as Wikipedia ask each client to say who can be reached about it. */
export function userAgent(owner: string, given = process.env.MULL_CONTACT): string {
  const contact = given?.trim();
  if (contact && /[^ -~]|[()]/.test(contact)) {
    const fix = 'give an email address or a URL, in ASCII and with no brackets';
    throw new MullError(
      'bad_config',
      `${owner}: the contact ${JSON.stringify(contact)} cannot go in a header: ${fix}.`,
    );
  }
  return `mull/1 (${contact || 'an LLM agent library'})`;
}

/** Stops the download at the cap, which counts bytes after decompression. */
export async function readCapped(body: AsyncIterable<Uint8Array> | null, maxBytes: number) {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  return { bytes: Buffer.concat(chunks, Math.min(size, maxBytes)), cut: size > maxBytes };
}

/** `fetch` says only "fetch failed", and keeps the reason in `cause`. */
export function reasonOf(error: unknown): string {
  const { cause, message, code } = error as NodeJS.ErrnoException;
  return cause ? reasonOf(cause) : message || code || String(error);
}
