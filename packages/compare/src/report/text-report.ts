import type { Comparison } from '../comparison.js';
import { subtitle, summaryRows } from './figures.js';
import { caveats, findings, KEY, pick } from './findings.js';

/** The table and what it means, for a terminal. */
export function textReport(comparison: Comparison): string {
  const rows = summaryRows(comparison);
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const table = rows.map((row) => row.map((cell, at) => (at ? cell.padStart(width(at)) : cell.padEnd(width(at)))));
  const summary = comparison.tasks.length ? [table.map((row) => row.join('  ')), [KEY]] : [];
  const chosen = pick(comparison);
  return [[subtitle(comparison)], chosen ? [chosen] : [], ...summary, findings(comparison), caveats(comparison)]
    .filter((lines) => lines.length)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
