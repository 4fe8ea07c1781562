import type { ReasoningDecision } from './decision.js';
import { keywordFinder } from './keywords.js';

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

/** A point each for length, several questions, maths signs, and every distinct keyword. */
export function heuristic(query: string, threshold = 2): ReasoningDecision {
  const words = query.match(/\S+/g)?.length ?? 0;
  const questions = query.match(/[?？؟](?![\w?？؟])/g)?.length ?? 0;
  const signals = [
    ...(words >= LONG_QUERY_WORDS ? [`${words} words`] : []),
    ...(questions > 1 ? [`${questions} questions`] : []),
    ...(MATHS_SIGNS.test(query) ? ['maths signs'] : []),
    ...findKeywords(query).map((word) => `"${word}"`),
  ];
  const score = signals.length;
  return {
    complexity: score >= threshold ? 'complex' : 'simple',
    reason: `Scored ${score} against a threshold of ${threshold}: ${signals.join(', ') || 'no sign of complexity'}.`,
    score,
  };
}

/** For when a better classifier gave no verdict. */
export function heuristicBecause(problem: string, query: string, threshold?: number): ReasoningDecision {
  const decision = heuristic(query, threshold);
  return { ...decision, reason: `${decision.reason} The heuristic decided, as the classifier failed: ${problem}` };
}
