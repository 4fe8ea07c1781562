import type { Comparison, StrategySummary, Tally } from '../comparison.js';
import { quoted } from '../messages.js';

export const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
export const points = (gap: number) => `${gap < 0 ? '−' : '+'}${(100 * Math.abs(gap)).toFixed(1)} points`;
const whole = (value: number) => Math.round(value).toLocaleString('en');
export const duration = (ms: number) => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`);
export const counted = (count: number, noun: string) => `${whole(count)} ${noun}${count === 1 ? '' : 's'}`;

/** Writes costs with the same decimals, enough for `digits` significant ones in the least of them. */
export function moneyLike(costs: readonly number[], digits: number) {
  const least = Math.min(1, ...costs.filter((cost) => cost > 0));
  const decimals = Math.max(2, digits - 1 - Math.floor(Math.log10(least)));
  return (cost: number) => `$${cost.toFixed(decimals)}`;
}

/** What a task costs: money where there are prices, and else tokens. */
export const spend = ({ perTask }: StrategySummary) => perTask.cost ?? perTask.tokens;
export const isPriced = ({ strategies }: Comparison) => strategies.some(({ perTask }) => perTask.cost);

export const subtitle = ({ agent, model, tasks, scoring }: Comparison) =>
  [agent, model, counted(tasks.length, 'task'), `${scoring} scoring`].filter(Boolean).join(' · ');

/** The summary as rows of text, under a row of headings. */
export function summaryRows({ strategies, tasks, outcomes }: Comparison): string[][] {
  const money = moneyLike(strategies.map(spend), 2);
  const columns: Record<string, (summary: StrategySummary) => string> = {
    Strategy: ({ name }) => name,
    Right: ({ correct }) => `${correct}/${tasks.length}`,
    Accuracy: ({ accuracy }) => percent(accuracy),
    '95% interval': ({ interval }) => interval.map(percent).join('–').replace('%', ''),
    Failed: ({ failed }) => whole(failed),
    ...(outcomes.some(({ writes }) => writes) && {
      'Wrong writes': ({ wrongWrites = 0 }) => whole(wrongWrites),
    }),
    Calls: ({ perTask }) => perTask.modelCalls.toFixed(1),
    Tools: ({ perTask }) => perTask.toolCalls.toFixed(1),
    Tokens: ({ perTask }) => whole(perTask.tokens),
    Cost: ({ perTask }) => (perTask.cost === null ? '–' : money(perTask.cost)),
    Latency: ({ latencyMs }) => duration(latencyMs.median),
    p95: ({ latencyMs }) => duration(latencyMs.p95),
  };
  return [Object.keys(columns), ...strategies.map((summary) => Object.values(columns).map((cell) => cell(summary)))];
}

/** A table for the fields and one for the labels, where there are any, with a column for each entrant. */
export function breakdownTables({ strategies }: Comparison): string[][][] {
  return (['fields', 'labels'] as const).flatMap((kind) => {
    const tallies = strategies.map((summary) => new Map(summary[kind]?.map((tally) => [tally.name, tally])));
    // In the order of the best entrant, whose weak spots matter most.
    const best = strategies.find(({ versusBest }) => !versusBest);
    const names = new Set([best, ...strategies].flatMap((summary) => summary?.[kind]?.map(({ name }) => name) ?? []));
    const cell = (tally?: Tally) => (tally ? `${tally.correct}/${tally.total}` : '–');
    const rows = [...names].map((name) => [name, ...tallies.map((own) => cell(own.get(name)))]);
    return rows.length
      ? [[[kind === 'fields' ? 'Field' : 'Label', ...strategies.map(({ name }) => name)], ...rows]]
      : [];
  });
}

export const confusionLines = ({ strategies }: Comparison): string[] =>
  strategies.flatMap(({ name, confusions = [] }) => {
    const told = confusions.map(({ expected, given, count }) => `${quoted(given)} for ${quoted(expected)} (${count})`);
    return told.length ? `${name} most often said ${told.join(', ')}.` : [];
  });
