import type { Comparison } from '../comparison.js';
import { breakdownTables, confusionLines, subtitle, summaryRows } from './figures.js';
import { caveats, findings, KEY, pick } from './findings.js';

const MOST_ROWS = 10;

function aligned(rows: string[][]): string[] {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) => row.map((cell, at) => (at ? cell.padStart(width(at)) : cell.padEnd(width(at)))).join('  '));
}

/** The table and what it means, for a terminal. */
export function textReport(comparison: Comparison): string {
  const summary = comparison.tasks.length ? [aligned(summaryRows(comparison)), [KEY]] : [];
  const breakdowns = breakdownTables(comparison).map((rows) => {
    const more = rows.length - 1 - MOST_ROWS;
    return [
      ...aligned(rows.slice(0, MOST_ROWS + 1)),
      ...(more > 0 ? [`and ${more} more, which went as well or better`] : []),
    ];
  });
  const chosen = pick(comparison);
  const detail = [findings(comparison), ...breakdowns, confusionLines(comparison), caveats(comparison)];
  return [[subtitle(comparison)], chosen ? [chosen] : [], ...summary, ...detail]
    .filter((lines) => lines.length)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
