import type { ContentPart, Message } from '../contracts/message.js';
import type { Tool } from '../contracts/tool.js';
import { textOf } from '../parts.js';
import { wordsOf } from '../words.js';
import { PROMPTS } from './prompts.js';
import { narrate } from './transcript.js';

export const RECALL_TOOL = 'recall_result';

const PASSAGE = /[\s\S]{1,600}(?=\s|$)|[\s\S]{1,600}/g;
const MAX_PASSAGES = 4;

/** Gives a model back what compaction took from it: a masked result by its id, or passages of any message by their words. */
export const recallTool = (masked: ReadonlyMap<string, ContentPart[]>, messages: readonly Message[]): Tool => ({
  name: RECALL_TOOL,
  description: PROMPTS.recall,
  input: { type: 'object', properties: { id: { type: 'string' }, search: { type: 'string' } } },
  readOnly: true,
  execute({ id, search }: { id?: string; search?: string }) {
    const found = masked.get(id ?? '') ?? (search && passagesWith(search, messages));
    if (found) return found;
    throw new Error(search ? 'No earlier message has those words.' : `No result has the id "${id}". Try search.`);
  },
});

/** Rare words count for most. A passage comes with the start of the next, so that none ends before its value. */
function passagesWith(search: string, messages: readonly Message[]): string {
  const wanted = [...new Set(wordsOf(search))];
  const passages = messages.flatMap(({ role, content }) =>
    content.flatMap((part) => {
      const source = part.type === 'result' ? `result of ${part.name}` : role;
      const pieces = textOf(part.type === 'result' ? part.content : narrate(part)).match(PASSAGE) ?? [];
      return pieces.map((piece, at) => {
        const words = new Set(wordsOf(`${source} ${piece}`));
        return {
          text: `[${source}] ${piece}${pieces[at + 1]?.slice(0, 200) ?? ''}`,
          hits: wanted.filter((word) => words.has(word)),
        };
      });
    }),
  );
  const counts = new Map<string, number>();
  for (const word of passages.flatMap(({ hits }) => hits)) counts.set(word, (counts.get(word) ?? 0) + 1);
  const scoreOf = ({ hits }: (typeof passages)[number]) =>
    hits.reduce((sum, word) => sum + 1 / (counts.get(word) ?? 1), 0);
  const best = passages.filter(({ hits }) => hits.length).sort((one, other) => scoreOf(other) - scoreOf(one));
  return best
    .slice(0, MAX_PASSAGES)
    .map(({ text }) => text)
    .join('\n\n');
}
