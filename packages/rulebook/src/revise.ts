import { MullError } from '@mull/core';
import type { RulebookStore, RulebookVersion } from './store.js';

/** The rules go into every request, so they may not grow for ever. */
const MAX_CHARS = 20_000;
const MAX_ATTEMPTS = 1000;

type Draft = Omit<RulebookVersion, 'version' | 'at'>;

export const lockedError = (agent: string) =>
  new MullError('rulebook_locked', `The rulebook of "${agent}" is locked: unlock it to change it.`);

/** Stores what `edit` makes of the latest text, if anything. When another writer gets in first, it edits that one's text. */
export async function revise(
  store: RulebookStore,
  agent: string,
  edit: (text: string, version: number) => Draft | undefined,
): Promise<RulebookVersion | undefined> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const { locked, latest } = await store.read(agent);
    if (locked) throw lockedError(agent);
    const draft = edit(latest?.text ?? '', latest?.version ?? 0);
    if (!draft) return undefined;
    if (draft.text.length > MAX_CHARS) {
      const message = `The rulebook of "${agent}" would have ${draft.text.length} characters, but may have ${MAX_CHARS}: remove some rules.`;
      throw new MullError('rulebook_full', message);
    }
    const version = { version: (latest?.version ?? 0) + 1, ...draft, at: Date.now() };
    if ((await store.append(agent, version)) === 'saved') return version;
  }
  throw new MullError('rulebook_busy', `The rulebook of "${agent}" kept changing during the write: try again.`);
}

/** A rule without its bullet, case, spacing and full stop. */
const gist = (line: string) =>
  line
    .replace(/^\s*([-*+]|\d+[.)])\s+/, '')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^ |[.!]? ?$/g, '');

/** Adds the rules that the text lacks, as list items. */
export function addRules(text: string, rules: readonly string[]): string {
  const known = new Set(['', ...text.split('\n').map(gist)]);
  const items = rules.filter((rule) => !known.has(gist(rule)) && known.add(gist(rule))).map((rule) => `- ${rule}`);
  return [text, ...items].filter(Boolean).join('\n');
}
