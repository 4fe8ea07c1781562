import type { ContentPart } from '../contracts/message.js';
import type { JsonSchema } from '../contracts/model.js';
import type { Strategy, StrategyContext } from '../contracts/strategy.js';
import { MullError } from '../errors.js';
import { textOf, textPart } from '../parts.js';

/** Labelled JSON, so that no reply or tool result can pose as another part of the prompt. */
export const section = (label: string, value: unknown): string => `${label}: ${JSON.stringify(value)}`;

/** The task, then these paragraphs. */
export const withLines = (task: ContentPart[], lines: string[]): ContentPart[] =>
  lines.length ? [...task, textPart(lines.join('\n\n'))] : task;

/** The line that asks for `context.output`, if there is one. */
export const askForShape = (shape: JsonSchema | undefined): string[] =>
  shape ? [section('Reply with JSON alone, matching this schema', shape)] : [];

/** The schema of an object with just these fields, which is the form that every provider can enforce. */
export const closedObject = (properties: Record<string, unknown>): JsonSchema => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

/**
 * Lets `loop`, such as `direct`, use the tools once, and gives what came back as lines for every later prompt.
 * Tools inside samples or branches would repeat their side effects once for each.
 */
export async function lookUp<C>(
  loop: Strategy<C>,
  task: ContentPart[],
  context: StrategyContext<C>,
): Promise<string[]> {
  if (!context.tools.length) return [];
  const { history } = context;
  const run = await context.run(loop, task, { history, quiet: true });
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
