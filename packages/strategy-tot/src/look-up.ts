import { type ContentPart, direct, MullError, type StrategyContext, textOf } from '@mull/core';
import { section } from './prompts.js';

/**
 * Lets the model use the tools once, before the search, and gives what came back as lines for every later prompt.
 * Tools inside the search would repeat their side effects on branches that are then thrown away.
 */
export async function lookUp<C>(task: ContentPart[], context: StrategyContext<C>, prompt: string): Promise<string[]> {
  if (!context.tools.length) return [];
  const { history } = context;
  const run = await context.run(direct, [...task, { type: 'text', text: prompt }], { history, quiet: true });
  if (run.error) throw new MullError(run.error.code, run.error.message);
  const parts = run.messages.slice(history.length).flatMap(({ content }) => content);
  const inputs = new Map(parts.flatMap((part) => (part.type === 'call' ? [[part.id, part.input]] : [])));
  const results = parts
    .filter((part) => part.type === 'result')
    .map(({ id, name, content, isError }) => ({
      tool: name,
      input: inputs.get(id),
      [isError ? 'error' : 'result']: textOf(content),
    }));
  if (!results.length) return [];
  const content = section('Tool results', results);
  context.step({ type: 'observation', content });
  return [content];
}
