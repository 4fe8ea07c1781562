import type { JsonObject } from '@mull/core';

interface Write {
  name: string;
  input: JsonObject;
}

/** Writes that follow each other with one tool. `shared` has the arguments that are the same in all of them. */
export interface Group<T> {
  name: string;
  writes: T[];
  shared: JsonObject;
}

/** Never changes the order, as that is the order in which they run. */
export function groupsOf<T extends Write>(writes: readonly T[]): Group<T>[] {
  const runs: T[][] = [];
  for (const write of writes) {
    const last = runs.at(-1);
    if (last?.[0]?.name === write.name) last.push(write);
    else runs.push([write]);
  }
  return runs.map((writes) => {
    const { name, input } = writes[0] as T;
    const shared = Object.entries(writes.length > 1 ? input : {}).filter(([field, value]) => {
      const text = JSON.stringify(value);
      return writes.every((each) => JSON.stringify(each.input[field]) === text);
    });
    return { name, writes, shared: Object.fromEntries(shared) };
  });
}

/** The steps whose results some arguments use. */
export const stepsUsedBy = (input: JsonObject) =>
  [...JSON.stringify(input).matchAll(/\[the result of step (\d+)/g)].map(([, step]) => Number(step));

/** As "3 move_file, 1 send". */
export const tally = (words: readonly string[]) =>
  [...Map.groupBy(words, (word) => word)]
    .map(([word, { length }]) => `${length.toLocaleString('en')} ${word}`)
    .join(', ');
