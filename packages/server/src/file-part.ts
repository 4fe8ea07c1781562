import type { FilePart } from '@mull/core';

/** A file given as a data URL, or as a link that the model's provider fetches. This server fetches nothing. */
export function fileAt(url: string, mediaType: string, name?: string): FilePart {
  const inline = /^data:([^;,]+)[^,]*;base64,/.exec(url.slice(0, 200));
  if (inline) return { type: 'file', mediaType: inline[1] ?? mediaType, data: url.slice(inline[0].length), name };
  return { type: 'file', mediaType, url, name };
}

/** Adapters choose a kind of block by media type, and the provider reads the true one when it fetches the link. */
export const imageAt = (url: string) =>
  fileAt(url, `image/${/\.(png|gif|webp)(?:[?#]|$)/i.exec(url.slice(0, 2000))?.[1]?.toLowerCase() ?? 'jpeg'}`);

export const FILE_URL = /^(https?:\/\/|data:[^,]{1,150};base64,)/;
