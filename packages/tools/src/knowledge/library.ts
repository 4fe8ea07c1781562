import { setImmediate } from 'node:timers/promises';
import { wordsOf } from '@mull/core';
import MiniSearch from 'minisearch';
import { tellingWords } from '../words.js';
import { type Document, isHtml, listDocuments, readDocument } from './documents.js';
import { type Passage, passagesOf } from './passages.js';

const MAX_NAMED = 10;

async function indexOf(documents: Document[]) {
  const index = new MiniSearch({ fields: ['text', 'heading', 'source'], tokenize: wordsOf });
  const passages: (Passage & { source: string })[] = [];
  const skipped: string[] = [];
  for (const document of documents) {
    const read = await readDocument(document).catch((error) => {
      skipped.push(`${document.source} (${error.message})`);
    });
    for (const passage of passagesOf(read ?? '')) {
      const { source } = document;
      index.add({ ...passage, source, id: passages.push({ ...passage, source }) - 1 });
      // Lets deadlines and other runs go on while a big folder is read.
      if (passages.length % 100 === 0) await setImmediate();
    }
  }
  return { index, passages, skipped };
}

function cite({ source, lines: [first, last], text }: Passage & { source: string }): string {
  const lines = isHtml(source) ? '' : first === last ? `:${first}` : `:${first}-${last}`;
  return `Source: ${source}${lines}\n${text}`;
}

/** A search over the folders, whose index is made again when a file changes. */
export function library(folders: [name: string, path: string][], maxResults: number) {
  let known: { listing: string; indexed: ReturnType<typeof indexOf> } | undefined;
  return async (query: string): Promise<string> => {
    const documents = (await Promise.all(folders.map((folder) => listDocuments(...folder)))).flat();
    const listing = JSON.stringify(documents);
    if (known?.listing !== listing) known = { listing, indexed: indexOf(documents) };
    const { index, passages, skipped } = await known.indexed;

    const found = index.search(query, {
      tokenize: tellingWords,
      boost: { heading: 2 },
      prefix: (word) => /^\D{4}/.test(word),
      fuzzy: (word) => /^\D{6,}$/.test(word) && 1,
    });
    const best = found.slice(0, maxResults).flatMap(({ id }) => passages[id] ?? []);
    const nothing = passages.length ? 'No passage matches. Try other words.' : 'There are no documents to search.';
    const more = skipped.length > MAX_NAMED ? ` and ${skipped.length - MAX_NAMED} more` : '';
    const note = skipped.length ? `\n\n[Not searched: ${skipped.slice(0, MAX_NAMED).join(', ')}${more}.]` : '';
    return (best.map(cite).join('\n\n') || nothing) + note;
  };
}
