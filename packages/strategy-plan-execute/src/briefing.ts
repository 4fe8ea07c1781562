import type { ContentPart } from '@mull/core';

/** The task, then paragraphs about it. Empty ones are left out. */
export const briefing = (task: readonly ContentPart[], ...paragraphs: (string | undefined)[]): ContentPart[] => [
  ...task,
  { type: 'text', text: `\n${paragraphs.filter(Boolean).join('\n\n')}` },
];

/** Paragraphs, then the task: a small model answers what it read last. */
export const debriefing = (task: readonly ContentPart[], ...paragraphs: (string | undefined)[]): ContentPart[] => [
  { type: 'text', text: paragraphs.filter(Boolean).join('\n\n') },
  ...task,
];
