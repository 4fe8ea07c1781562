import { type ContentPart, type JsonSchema, readJson, type StrategyContext, textOf } from '@mull/core';
import { section } from '@mull/core/strategy';

export interface Question {
  /** The same for every run, so that it stays in the prompt cache. */
  constant: string[];
  /** What this run's examples show. */
  shown: string[];
  /** What the task's text is called. */
  label: string;
  output?: JsonSchema;
}

/** One call for JSON. `value` is absent if the reply holds none. */
export async function ask(task: ContentPart[], context: StrategyContext, question: Question) {
  const { constant, shown, label, output } = question;
  const text = [...shown, section(label, textOf(task))].join('\n\n');
  const content: ContentPart[] = [{ type: 'text', text }, ...task.filter(({ type }) => type !== 'text')];
  const reply = await context.model({
    instructions: [context.instructions, ...constant].filter(Boolean).join('\n\n'),
    messages: [...context.history, { role: 'user', content }],
    output,
    examples: false,
    quiet: true,
  });
  return { text: reply.text, value: readJson(reply.text) as Record<string, unknown> | undefined };
}
