// All of this file is part of weights format 1: a change here needs a new version.

export const BUCKETS = 2 ** 17;

/** Only the start of a long query is read, which bounds the time. */
const MAX_CHARS = 3000;
const FNV_SEED = 0x811c9dc5;
const FNV_PRIME = 0x01000193;
const DIGITS = 1;
const LENGTH = 2;

const bucketOf = (hash: number) => Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) >>> 15;
const pair = (first: number, second: number) => Math.imul(first, 0x85ebca6b) + second + 1;

const isDigit = (code: number) => code >= 48 && code <= 57;
const isSpace = (code: number) => code <= 32 || code === 0xfeff;
/** Alphabets. In the scripts above them, which mostly have no spaces, each character is a token. */
const isLetter = (code: number) => (code >= 97 && code <= 122) || (code >= 0xc0 && code < 0xe00);

/** The distinct buckets of a text's tokens, its pairs of tokens, and its length. */
export function featuresOf(query: string): number[] {
  const text = query.trimStart().slice(0, MAX_CHARS).normalize('NFKC').toLowerCase();
  const buckets = new Set<number>();
  let previous = 0;
  let tokens = 0;
  for (let at = 0; at < text.length; ) {
    const start = at++;
    const code = text.charCodeAt(start);
    if (isSpace(code)) continue;
    let token = Math.imul(FNV_SEED ^ code, FNV_PRIME);
    if (isLetter(code)) {
      while (isLetter(text.charCodeAt(at))) token = Math.imul(token ^ text.charCodeAt(at++), FNV_PRIME);
    } else if (isDigit(code)) {
      // How long a number is says more than which one it is.
      while (isDigit(text.charCodeAt(at))) at++;
      token = pair(DIGITS, at - start);
    }
    buckets.add(bucketOf(token)).add(bucketOf(pair(previous, token)));
    previous = token;
    tokens++;
  }
  // One for each doubling, so that near lengths share most of them.
  for (let length = 1; length <= tokens; length *= 2) buckets.add(bucketOf(pair(LENGTH, length)));
  return [...buckets];
}

/** The value of each feature, which gives a long text a vector of length near 1, and a few words less say. */
export const strengthOf = (features: readonly number[]): number => 1 / Math.sqrt(features.length + 50);

export function dot(features: readonly number[], weights: Float64Array | Int8Array): number {
  let sum = 0;
  for (const bucket of features) sum += weights[bucket] as number;
  return sum * strengthOf(features);
}
