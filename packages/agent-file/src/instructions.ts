import type { Definition } from './schema/agent.js';

const HEADINGS = { identity: 'Identity', personality: 'Personality', non_negotiables: 'Non-negotiables' } as const;

export function instructionsOf(definition: Definition): string | undefined {
  const sections = Object.entries(HEADINGS).map(([key, heading]) => {
    const body = outline(definition[key as keyof typeof HEADINGS]);
    return body && `## ${heading}\n${body}`;
  });
  return [definition.system_prompt?.trim(), ...sections].filter(Boolean).join('\n\n') || undefined;
}

/** Text, lists and blocks as a Markdown outline. */
function outline(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value ?? '').trim();
  const entries = Object.entries(value).map(([key, child]) => {
    const body = outline(child).replaceAll('\n', '\n  ');
    if (!body) return '';
    if (Array.isArray(value)) return typeof child === 'object' ? outline(child) : `- ${body}`;
    return `- ${key.replaceAll('_', ' ')}:${typeof child === 'object' ? '\n  ' : ' '}${body}`;
  });
  return entries.filter(Boolean).join('\n');
}
