import { checkOptions, defineTool, MullError, type Tool, type ToolSpec, toolInfo, wordsOf } from '@mull/core';
import { tellingWords } from './words.js';

export interface ToolSearchOptions {
  /** 5 by default. */
  maxResults?: number;
}

/** One tool in place of many: the model searches them by keyword, and is then shown those that it has found. */
export function toolSearch<C = unknown>(tools: readonly Tool<C>[], options: ToolSearchOptions = {}): Tool<C> {
  if (!Array.isArray(tools) || !tools.length) throw new MullError('bad_config', 'toolSearch takes a list of tools.');
  checkOptions('toolSearch', options, { maxResults: 'count' });
  const specs = tools.map(toolInfo).map(({ name, description, input }) => ({ name, description, input }));
  let indexed: ReturnType<typeof indexOf> | undefined;
  return defineTool({
    name: 'search_tools',
    description: `Searches ${specs.length} more tools by keyword. Say what you need to do, then call one that it finds.`,
    input: { type: 'object', properties: { query: { type: 'string', minLength: 1 } }, required: ['query'] },
    catalog: tools,
    readOnly: true,
    async execute({ query }) {
      indexed ??= indexOf(specs);
      const found = (await indexed).search(String(query), { tokenize: (text) => tellingWords(spaced(text)) });
      const best = found.slice(0, options.maxResults ?? 5).map(({ id }) => specs[id]);
      return best.length ? best : 'No tool matches. Try other words.';
    },
  });
}

const spaced = (text: string) => text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');

/** The names, descriptions and allowed values of a schema's arguments. */
function wordsIn(schema: unknown): string {
  const { description = '', properties = {}, items, enum: values = [] } = Object(schema);
  const fields = Object.entries(properties).map(([name, inner]) => `${name} ${wordsIn(inner)}`);
  return [description, ...fields, values, items ? wordsIn(items) : ''].join(' ');
}

async function indexOf(specs: readonly ToolSpec[]) {
  const { default: MiniSearch } = await import('minisearch');
  const index = new MiniSearch({ fields: ['name', 'description', 'input'], tokenize: (text) => wordsOf(spaced(text)) });
  index.addAll(specs.map(({ name, description, input }, id) => ({ id, name, description, input: wordsIn(input) })));
  return index;
}
