import type { Piece } from './parse.js';
import { toJson, toText } from './values.js';

/** Stands for a value while the author's JSON is checked. It is from Unicode's private use area. */
const HOLE = '\ue000';

/** Writes the pieces as JSON. A value inside quotes is escaped, and one outside them is a single JSON value. */
export function joinJson(pieces: readonly Piece[]): string {
  checkJson(pieces);
  return write(pieces, ({ value }) => value);
}

/** Throws unless the author's text is JSON whatever the values are, with none of them in a key. */
export function checkJson(pieces: readonly Piece[]): void {
  const outline = write(pieces, () => HOLE);
  let inKey = false;
  try {
    JSON.parse(outline, (key, value) => {
      inKey ||= key.includes(HOLE);
      return value;
    });
  } catch {
    throw new Error(`it is not valid JSON, with its values as …: ${outline.replaceAll(HOLE, '…').slice(0, 200)}`);
  }
  if (inKey) throw new Error('it puts a value in a key, where it could replace another: use fixed keys.');
}

function write(pieces: readonly Piece[], read: (piece: { value: unknown }) => unknown): string {
  let quoted = false;
  let json = '';
  for (const piece of pieces) {
    if (typeof piece === 'string') {
      for (const [mark] of piece.matchAll(/\\.|"/gs)) if (mark === '"') quoted = !quoted;
      json += piece;
    } else json += quoted ? JSON.stringify(toText(read(piece))).slice(1, -1) : toJson(read(piece));
  }
  return json;
}
