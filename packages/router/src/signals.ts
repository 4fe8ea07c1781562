import { keywordFinder } from './keywords.js';

/** A sign that a query is complex, and how much it counts. */
export type Signal = [name: string, weight: number];

const LONG_QUERY_WORDS = 30;

// A hyphen or a slash between digits is more often a date than a sum.
const MATHS_SIGNS =
  /[∑Σ∏∫√∞≤≥≠≈±×÷∂∇∀∃∈²³]|[\d)] ?[+*^=<>] ?[\d(]|\d [-/] \d|\b[a-z] ?[=^] ?[-\d(]|\\(frac|sum|int|sqrt)\b/;

const findKeywords = /* @__PURE__ */ keywordFinder([
  'theorem|theorems',
  'lemma|lemmas',
  'proof|proofs',
  'prove|proves|proving',
  'matrix|matrices',
  'eigenvalue|eigenvalues',
  'equation|equations',
  'integral|integrals',
  'derivative|derivatives',
  'probability|probabilities',
  'solve|solves|solving',
  'derive|derives|deriving|derivation',
  'optimize|optimise|optimizing|optimising|optimization|optimisation',
  'optimal',
  'architecture|architectures',
  'complexity',
  'algorithm|algorithms',
  'analyze|analyse|analyzing|analysing',
  'debug|debugging',
  'root cause',
  'trade-off|trade-offs|tradeoff|tradeoffs',
  'step by step',
  'explain why',
]);

const findFaults = /* @__PURE__ */ keywordFinder([
  'deadlock|deadlocks',
  'race condition',
  'memory leak|leaks memory|leaking memory',
  'segfault|segfaults|segmentation fault',
  'stack trace|traceback',
  'crash|crashes|crashing',
  'hangs|freezes|times out|time out',
  'fails|failing|throws',
  'intermittently|flaky',
  'bug|bugs',
]);

/** Where a verb is a request: at the start of a clause, or after "please", "can you", "how do I" and the like. */
const ASKING = String.raw`(?:^|[.!?:;,\n]|\b(?:please|and|then|you|me|us|(?:do|can|should|would) (?:i|we)|(?:how|need|want|like|way|trying) to|help))\s{0,3}`;
/** "Design is hard" and "debug mode" ask for nothing. */
const NOT_A_NOUN = String.raw`(?= (?!(?:is|was|are|has|of|mode|logs?|flag|builds?|patterns?|week|museum|school|team)\b))`;
const request = (verbs: string) => new RegExp(`${ASKING}(${verbs})${NOT_A_NOUN}`, 'i');

const HARD_REQUEST = /* @__PURE__ */ request(
  'prove|disprove|derive|debug|design|redesign|architect|diagnose|troubleshoot|show that',
);
const WORK_REQUEST = /* @__PURE__ */ request(
  'find|fix|compute|calculate|evaluate|determine|compare|implement|refactor|propose|work out|figure out|(?:give|write) a',
);
const ASKS_WHY =
  /\bwhy (?:do|does|is|are|did|would|am)\b|\bwhat(?:'s| is) (?:wrong|causing)\b|\bhow (?:should|would) (?:i|we|you)\b/i;
const ASKS_FOR_FACT =
  /^\W*(?:who|when|where|(?:in )?(?:what|which) year|define|translate|spell|what does .{1,40} (?:mean|stand for))\b/i;
const ASKS_FOR_AMOUNT =
  /\bhow (?:many|much|long|far|fast|old)\b|\bwhat (?:time|percent\w*|fraction|is the (?:total|average))\b|\bwhen (?:do|will) they\b/i;

/** Signs in the form of a query, whatever it is about. */
function formSignals(query: string): Signal[] {
  const words = query.match(/\S+/g)?.length ?? 0;
  const questions = query.match(/[?？؟](?![\w?？؟])/g)?.length ?? 0;
  return [
    ...(words >= LONG_QUERY_WORDS ? [`${words} words`] : []),
    ...(questions > 1 ? [`${questions} questions`] : []),
    ...(MATHS_SIGNS.test(query) ? ['maths signs'] : []),
  ].map((name) => [name, 1]);
}

/** What a query asks for counts for more than what it mentions. */
export function signalsOf(query: string): Signal[] {
  const hard = HARD_REQUEST.exec(query)?.[1]?.toLowerCase();
  const mentions = [...findKeywords(query), ...findFaults(query)].filter((word) => word !== hard);
  const numbers = query.match(/\d[\d.,:/-]*|\b(?:twice|half|double|triple)\b/g)?.length ?? 0;
  const signals = formSignals(query);
  if (numbers > 1 && ASKS_FOR_AMOUNT.test(query))
    signals.push([`a word problem with ${numbers} numbers`, numbers > 2 ? 2 : 1]);
  const named = mentions.map((word): Signal => [`"${word}"`, 1]);
  // It reaches the default threshold alone, and beside other signs it is one more.
  if (hard)
    return [...signals, signals.length + named.length ? [`"${hard}"`, 1] : [`a request to ${hard}`, 2], ...named];
  if (!mentions.length) return signals;
  if (ASKS_FOR_FACT.test(query)) return [...signals, [`a passing mention of "${mentions[0]}"`, 0.5]];
  if (mentions.length === 1 && (WORK_REQUEST.test(query) || ASKS_WHY.test(query)))
    named.push(['a request to work on it', 1]);
  return [...signals, ...named];
}
