import { diff3Merge } from 'node-diff3';

export const linesOf = (text: string) => (text.trim() ? text.trimEnd().split(/\r?\n/) : []);

/** A three-way merge, line by line. Where both changed the same place, both versions stay, for a person to choose. */
export function merge(base: string, mine: string, theirs: string): string {
  return diff3Merge(linesOf(theirs), linesOf(base), linesOf(mine))
    .flatMap(({ ok = [], conflict }) => (conflict ? [...conflict.a, ...conflict.b] : ok))
    .join('\n');
}
