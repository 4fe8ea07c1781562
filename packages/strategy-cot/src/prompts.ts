import type { ContentPart } from '@mull/core';

// These ask for a short explanation, never for the model's own reasoning, which some models refuse to write out.
export const PROMPTS = {
  first:
    'Explain the solution to a reader, one point at a time. A point is a full sentence that shows any calculation. Give only the first point.',
  next: 'Give the next point.',
  alternative: 'That point is doubtful. Give a different one in its place.',
  answer: 'Now give the final answer to the task.',
  lookUp: 'Use the tools for anything that this task needs from them, then say briefly what you found.',
  sample: 'Give a short explanation, in full sentences that show any calculation. Then give the bare answer.',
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
