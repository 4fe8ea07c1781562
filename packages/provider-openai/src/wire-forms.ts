import { type FilePart, type ResultPart, textOf } from '@mull/core';

/** Messages and tool lists keep their identity, so each is converted once. */
export function cached<Key extends object, Value>(convert: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = convert(key);
      known.set(key, value);
    }
    return value;
  };
}

export const urlOf = (file: FilePart) =>
  file.data === undefined ? (file.url ?? '') : `data:${file.mediaType};base64,${file.data}`;

export const isImage = (file: FilePart) => /^image\/(?!svg)/.test(file.mediaType);

/** Neither protocol can flag a result as an error, so its text must say so. */
export function resultText({ content, isError }: ResultPart): string {
  const text = textOf(content);
  return isError && !/^\W*error/i.test(text) ? `Error: ${text}` : text;
}

/** A call id that a server takes: as it is, or else nine letters and digits that are always the same for that id. */
export function acceptedId(id: string, accepted: RegExp | undefined): string {
  if (!accepted || accepted.test(id)) return id;
  let hash = 0;
  for (let at = 0; at < id.length; at++) hash = (hash * 67 + id.charCodeAt(at)) % 99_999_999_999_973;
  return hash.toString(36).padStart(9, '0');
}
