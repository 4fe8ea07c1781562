import type { StrategyInfo } from '@mull/core';
import { keywordFinder, quoted } from './keywords.js';

export interface Selection<S extends StrategyInfo = StrategyInfo> {
  strategy: S;
  /** For people. */
  reason: string;
}

/** Picks the strategy with this name or capability when the task has one of the keywords, as whole words. */
export interface SelectionRule {
  use: string;
  keywords: readonly string[];
}

interface Rule {
  /** Capabilities or names, the most wanted first. */
  wants: readonly string[];
  /** What in the task calls for them, if anything does. */
  sign(query: string, hasTools: boolean): string | false;
}

function says(keywords: readonly string[]): (query: string) => string | false {
  const find = keywordFinder(keywords);
  return (query) => {
    const found = find(query);
    return found.length > 0 && `The task says ${quoted(found)}`;
  };
}

const ENUMERATIONS = [
  [/(^|\s)\(?1[.):]\s/, /\s\(?2[.):]\s/],
  [/(^|\s)\(?a\)\s/i, /\s\(?b\)\s/i],
  [/\bstep 1\b/i, /\bstep 2\b/i],
  [/^[ \t]*[-*•] /m, /[\r\n][ \t]*[-*•] /],
  [/(^|[.:;!?,] |\n)first(ly)?\b/i, /\b(then|secondly|finally|after that)\b/i],
] as const;

function enumerates(query: string): boolean {
  return ENUMERATIONS.some(([first, second]) => {
    const found = first.exec(query);
    return !!found && second.test(query.slice(found.index + found[0].length));
  });
}

const ACTION =
  /^(?:please )?(?:gather|collect|fetch|get|find|look up|search|research|read|load|download|pull|query|list|check|extract|parse|clean|filter|sort|rank|count|compute|calculate|work out|estimate|add up|sum|convert|merge|analy[sz]e|review|identify|pick|choose|translate|summari[sz]e|write|draft|create|build|make|generate|produce|plot|chart|report|save|store|update|run|test|deploy|book|send|email|post|publish|upload|notify)\s/i;

/** "Gather X, compute Y, write Z": three orders or more, or two with a "then" between them. */
function givesOrders(query: string): boolean {
  const clauses = query.split(/[,;\n→]|[.:!] |\b(?:and|then|finally|next)\b/i);
  const orders = clauses.filter((clause) => ACTION.test(clause.trimStart())).length;
  return orders >= (/\bthen\b/i.test(query) ? 2 : 3);
}

const builtInRules = (): Rule[] => [
  {
    wants: ['planning', 'plan-execute'],
    sign: says([
      'plan|plans|planning',
      'roadmap|roadmaps|road map',
      'compare|comparing|comparison',
      'recommend|recommendation|recommendations',
      'prioritise|prioritize|prioritising|prioritizing',
      'pros and cons|pros & cons',
      'itinerary',
      'milestones',
      'break down',
    ]),
  },
  { wants: ['planning', 'plan-execute'], sign: (query) => enumerates(query) && 'The task lists sub-tasks' },
  {
    wants: ['planning', 'plan-execute'],
    sign: (query) => givesOrders(query) && 'The task is a series of actions',
  },
  { wants: ['react', 'tools'], sign: (_query, hasTools) => hasTools && 'The agent has tools' },
  {
    wants: ['search', 'tree-of-thoughts'],
    sign: says([
      'puzzle|puzzles',
      'riddle',
      'brainstorm',
      'explore',
      'alternatives',
      'sudoku',
      'crossword',
      'game of 24',
    ]),
  },
  {
    wants: ['voting', 'stepwise', 'chain-of-thought'],
    sign: says(['how many', 'how much', 'calculate', 'compute', 'solve', 'probability']),
  },
  {
    wants: ['stepwise', 'chain-of-thought'],
    sign: says(['step by step', 'prove', 'derive', 'deduce', 'explain why']),
  },
];

const bare = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');

/** The strategy of that name, else the one with that capability and the fewest others: the specialist. */
export function findStrategy<S extends StrategyInfo>(strategies: readonly S[], want: string): S | undefined {
  const able = strategies.filter(({ capabilities }) => capabilities.includes(want));
  return (
    strategies.find(({ name }) => bare(name) === bare(want)) ??
    able.sort((a, b) => a.capabilities.length - b.capabilities.length)[0]
  );
}

/** The first rule that fits the task, and that one of the strategies can serve, decides. */
export function createSelector<S extends StrategyInfo>(strategies: readonly S[], own: readonly SelectionRule[]) {
  const rules = [...own.map(({ use, keywords }): Rule => ({ wants: [use], sign: says(keywords) })), ...builtInRules()];
  const serving = (wants: readonly string[]) => wants.map((want) => findStrategy(strategies, want)).find(Boolean);
  const general = serving(['react', 'direct']) ?? (strategies[0] as S);

  return (query: string, hasTools: boolean): Selection<S> => {
    for (const { wants, sign } of rules) {
      const strategy = serving(wants);
      const seen = strategy && sign(query, hasTools);
      if (seen) return { strategy, reason: `${seen}, which suits ${strategy.name}.` };
    }
    return { strategy: general, reason: `Nothing in the task calls for another strategy than ${general.name}.` };
  };
}
