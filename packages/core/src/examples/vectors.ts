import type { ExampleOptions } from '../contracts/example.js';
import { wordsOf } from '../words.js';

/** A list of texts as vectors of length 1. */
export interface Vectors {
  /** The cosine between this text and each of the list. */
  similarities(text: string): Float64Array | Promise<Float64Array>;
  /** The length of the sum of some of the vectors, which turns summed cosines into the cosine with their centroid. */
  lengthOfSum(members: readonly number[]): number;
}

/** Providers limit the texts in one request, some to 96. */
const EMBED_BATCH = 96;

const lengthOf = (values: Iterable<number>) => Math.sqrt([...values].reduce((sum, value) => sum + value ** 2, 0)) || 1;

/** Whole words and runs of three letters, so that a typo or another ending still matches in part. */
function termsOf(text: string): Set<string> {
  const terms = new Set<string>();
  for (const word of new Set(wordsOf(text))) {
    const padded = ` ${word} `;
    terms.add(padded);
    for (let at = 0; at < word.length; at++) terms.add(padded.slice(at, at + 3));
  }
  return terms;
}

/** TF-IDF in an inverted index, so that a search touches only the texts that share a term with it. */
export function termVectors(texts: readonly string[]): Vectors {
  const holders = new Map<string, number[]>();
  const rows = texts.map((text, at) =>
    Array.from(termsOf(text), (term) => {
      const list = holders.get(term) ?? [];
      if (list.push(at) === 1) holders.set(term, list);
      return list;
    }),
  );
  const weightOf = (list: readonly number[]) => 1 + Math.log(texts.length / (list.length || 1));
  const lengths = rows.map((row) => lengthOf(row.map(weightOf)));
  return {
    similarities(text) {
      const lists = Array.from(termsOf(text), (term) => holders.get(term) ?? []);
      const length = lengthOf(lists.map(weightOf));
      const sums = new Float64Array(texts.length);
      for (const list of lists) {
        const share = weightOf(list) ** 2 / length;
        for (const at of list) sums[at] = (sums[at] as number) + share;
      }
      return sums.map((sum, at) => sum / (lengths[at] as number));
    },
    lengthOfSum(members) {
      const sum = new Map<number[], number>();
      for (const at of members) {
        for (const list of rows[at] ?? []) sum.set(list, (sum.get(list) ?? 0) + weightOf(list) / (lengths[at] ?? 1));
      }
      return lengthOf(sum.values());
    },
  };
}

export async function embeddedVectors(
  texts: readonly string[],
  embed: NonNullable<ExampleOptions['embed']>,
): Promise<Vectors> {
  const rows: Float64Array[] = [];
  async function unitVectors(some: string[]) {
    const given = await embed(some);
    const size = (rows[0] ?? given?.[0])?.length;
    if (!size || given?.length !== some.length || given.some((vector) => vector.length !== size)) {
      throw new Error('embed must give one vector for each text, all of one length.');
    }
    return given.map((vector) => {
      const values = Float64Array.from(vector);
      const length = lengthOf(values);
      return values.map((value) => value / length);
    });
  }
  while (rows.length < texts.length) {
    rows.push(...(await unitVectors(texts.slice(rows.length, rows.length + EMBED_BATCH))));
  }
  return {
    async similarities(text) {
      const [query] = (await unitVectors([text])) as [Float64Array];
      return Float64Array.from(rows, (row) => {
        let sum = 0;
        for (let at = 0; at < row.length; at++) sum += (row[at] as number) * (query[at] as number);
        return sum;
      });
    },
    lengthOfSum: (members) =>
      lengthOf(rows[0]?.map((_, axis) => members.reduce((sum, at) => sum + (rows[at]?.[axis] ?? 0), 0)) ?? []),
  };
}
