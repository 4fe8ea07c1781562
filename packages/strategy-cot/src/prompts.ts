import type { ContentPart } from '@mull/core';

// These ask for a short explanation, never for the model's own reasoning, which some models refuse to write out.
export const PROMPTS = {
  first: 'Explain the solution to a reader, one short point at a time. Give only the first point, with its result.',
  next: 'Give the next point, with its result.',
  alternative: 'That point is doubtful. Give a different one in its place.',
  answer: 'Now give the final answer to the task.',
  plain: 'Write the answer as the task asks, not in the form used for points.',
  lookUp: 'Use the tools for anything that this task needs from them, then say briefly what you found.',
  sample: 'Give a short explanation, then the answer alone, in as few words as possible.',
  answerOnly: 'Give the answer alone, in as few words as possible.',
};

export type Prompts = typeof PROMPTS;

/** Labelled JSON, so that no reply or tool result can pose as another part of the prompt. */
export const section = (label: string, value: unknown) => `${label}: ${JSON.stringify(value)}`;

export const withLines = (task: ContentPart[], lines: string[]): ContentPart[] =>
  lines.length ? [...task, { type: 'text', text: lines.join('\n\n') }] : task;

export const closedObject = (properties: Record<string, unknown>) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});
