import { type Piece, type ReadOptions, Scanner } from './scanner.js';
import { lastMark } from './tags.js';

export type { Piece, ReadOptions };

const MAY_BE_MARKUP = /[<[\]◁`\n]/;
const MAY_OPEN_WITH_MARKUP = /^([\s{~*]|Ac|Tho|Fin|(A|Th?|Fi?)$)/;

/** Reads thinking and tool calls out of one reply. The result is the same wherever the reply is cut into chunks. */
export function createReader(options: ReadOptions): { push(chunk: string): Piece[]; end(): Piece[] } {
  // Most replies are plain text, and never need a scanner.
  let scanner: Scanner | undefined;
  let last = '';
  let said = '';
  return {
    push(chunk) {
      if (!chunk) return [];
      if (scanner || MAY_BE_MARKUP.test(chunk) || (!last && MAY_OPEN_WITH_MARKUP.test(chunk))) {
        scanner ??= new Scanner(options, last, said);
        return scanner.read(chunk);
      }
      said = chunk;
      last = lastMark(chunk) || last;
      return [{ type: 'text', text: chunk }];
    },
    end: () => scanner?.read() ?? [],
  };
}
