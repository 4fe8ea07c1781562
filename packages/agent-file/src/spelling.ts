import { suggest } from '@mull/core';

/** Letter case, spaces, hyphens and underscores do not tell names apart. */
export const bare = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');

/** The known name that this one is a way of writing. An exact match wins. */
export const spelled = <T extends string>(name: string, known: readonly T[]): T | undefined =>
  known.find((each) => each === name) ?? known.find((each) => bare(each) === bare(name));

/** The known name that this one may be a slip for. */
export function near(name: string, known: readonly string[]): string | undefined {
  const hint = suggest(name, known);
  return known.find((each) => hint.includes(`"${each}"`));
}

/** `compatible` is short for a provider's name, in files and flags alike. */
export const fullName = (name: string) => (bare(name) === 'compatible' ? 'openai-compatible' : name);
