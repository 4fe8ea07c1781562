import { resolve } from 'node:path';
import { checkOptions, defineTool, MullError, type Tool } from '@mull/core';

export interface KbSearchOptions {
  /** Paths of document folders, by the name that their sources are cited under. */
  folders: Readonly<Record<string, string>>;
  /** 5 by default. */
  maxResults?: number;
}

/** Keyword search over folders of documents. Nothing is read until the first call. */
export function kbSearch(options: KbSearchOptions): Tool<unknown, { query: string }> {
  checkOptions('kbSearch', options, { folders: 'object', maxResults: 'count' });
  const named = Object.entries(options.folders ?? {});
  if (!named.length || named.some(([, path]) => !path || typeof path !== 'string')) {
    throw new MullError('bad_config', "kbSearch: folders must map names to paths, as in { docs: './docs' }.");
  }
  const folders = named.map(([name, path]): [string, string] => [name, resolve(path)]);
  let search: Promise<(query: string) => Promise<string>> | undefined;
  return defineTool({
    name: 'kb_search',
    description: `Searches the documents in ${named.map(([name]) => name).join(', ')} by keyword. Cite the sources that it gives.`,
    input: {
      type: 'object',
      properties: { query: { type: 'string', minLength: 1, maxLength: 1000 } },
      required: ['query'],
    },
    readOnly: true,
    async execute({ query }) {
      search ??= import('./library.js').then(({ library }) => library(folders, options.maxResults ?? 5));
      return (await search)(String(query));
    },
  });
}
