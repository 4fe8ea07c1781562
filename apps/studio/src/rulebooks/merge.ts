import { diffArrays } from 'diff';

export const linesOf = (text: string) => (text.trim() ? text.trimEnd().split(/\r?\n/) : []);

/** For each line of `base`, and for its end: whether the edit removed it, and what the edit put before it. */
function changes(base: string[], edit: string) {
  const places = [...base, undefined].map(() => ({ removed: false, added: [] as string[] }));
  let at = 0;
  for (const { value, added, removed } of diffArrays(base, linesOf(edit))) {
    if (added) places[at]?.added.push(...value);
    else for (const _ of value) Object.assign(places[at++] ?? {}, { removed });
  }
  return places;
}

/** Both edits of `base`, line by line. Where each rewrote the same line, both rewrites stay, for a person to choose. */
export function merge(base: string, mine: string, theirs: string): string {
  const lines = linesOf(base);
  const others = changes(lines, theirs);
  return changes(lines, mine)
    .flatMap((own, at) => {
      const other = others[at] ?? own;
      const kept = own.removed || other.removed ? [] : lines.slice(at, at + 1);
      return [...other.added, ...own.added.filter((line) => !other.added.includes(line)), ...kept];
    })
    .join('\n');
}
