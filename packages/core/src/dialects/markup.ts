import { attemptedCall } from './attempted-call.js';
import { createReader, type Piece, type ReadOptions } from './reader.js';
import { PREFILLED } from './tags.js';

/** Reads thinking and tool calls out of the text of one reply: as it streams, and once it is whole. */
export const markupReader = (options: ReadOptions) => ({
  tools: options.tools,
  stream: () => createReader(options),
  whole(text: string, hasNativeCalls: boolean): Piece[] {
    const pieces = readText(text, options);
    return hasNativeCalls || pieces.some(({ type }) => type === 'call') ? pieces : withAttempt(pieces, options);
  },
});

export type MarkupReader = ReturnType<typeof markupReader>;

function readText(text: string, options: ReadOptions): Piece[] {
  const reader = createReader(options);
  const pieces: Piece[] = [];
  for (const piece of [...reader.push(text), ...reader.end()]) {
    const last = pieces.at(-1);
    if (piece.type !== 'call' && last?.type === piece.type) last.text += piece.text;
    else pieces.push({ ...piece });
  }
  // Some chat templates open the thinking block in the prompt, so that the reply has only its closer.
  for (const [opener, closer] of PREFILLED) {
    const at = text.indexOf(closer);
    const unopened = at >= 0 && text.lastIndexOf(opener, at) < 0 && /\S/.test(text.slice(at + closer.length));
    if (unopened && !JSON.stringify(pieces).includes(closer)) return readText(opener + text, options);
  }
  return pieces;
}

/** A reply that made no call may yet end in a try at one, which must not become the answer. */
function withAttempt(pieces: Piece[], { tools }: ReadOptions): Piece[] {
  const last = pieces.at(-1);
  const known = (name: string) => tools.some((tool) => tool.name === name);
  const found = tools.length > 0 && last?.type === 'text' && attemptedCall(last.text, known);
  return found ? [...pieces.slice(0, -1), { type: 'text', text: found.before }, ...found.calls] : pieces;
}
