import { type JournalEntry, type JournalHeader, type RunEvent, textOf } from '@mull/core';
import type { RunSummary } from './contract.js';
import type { RunRow } from './tables.js';

const text = (value: unknown) => (typeof value === 'string' && value ? value : null);

export function newRow(id: string, { agent, strategy, task, at, metadata = {} }: JournalHeader): RunRow {
  const about = { strategy: strategy.name, query: textOf(task).slice(0, 500), startedAt: at, metadata };
  const whose = { agent: agent ?? null, session: text(metadata.session), user: text(metadata.user) };
  const counts = { entries: 0, events: 0, told: 0, elapsed: 0, tokens: 0, cost: null, unpriced: 0 };
  const state = { status: 'running', ended: null, owner: null, resumedAfter: null } as const;
  return { id, revision: '', ...whose, ...state, ...counts, seenAt: at, about: JSON.stringify(about) };
}

export function withEntry(row: RunRow, entry: JournalEntry): RunRow {
  const ended = entry.type === 'end' ? entry.status : null;
  const elapsed = 'elapsed' in entry ? entry.elapsed : row.elapsed;
  return { ...row, entries: row.entries + 1, status: ended ?? 'running', ended, elapsed };
}

/** Keeps the run's totals in step with its events. */
export function withEvents(before: RunRow, events: readonly RunEvent[]): RunRow {
  const row = { ...before, events: before.events + events.length };
  for (const event of events) {
    if (event.type === 'model.result') {
      row.tokens += event.usage.totalTokens;
      if (event.usage.cost !== undefined) row.cost = (row.cost ?? 0) + event.usage.cost;
      else if (event.usage.totalTokens) row.unpriced++;
      if (event.usage.estimated) row.about = JSON.stringify({ ...JSON.parse(row.about), estimated: true });
    } else if (event.type === 'reasoning.result') {
      const { totalTokens: tokens, cost = null } = event.result.usage;
      // A result leaves out the calls that an earlier cancel abandoned. It has more only if a crash lost some events.
      if (tokens > row.tokens || row.cost === null) Object.assign(row, { tokens: Math.max(tokens, row.tokens), cost });
      row.told = row.entries;
    }
  }
  return row;
}

/** The run once nobody has it: as its last entry left it. */
export const withoutOwner = <Row extends RunRow>(row: Row): Row => ({
  ...row,
  owner: null,
  status: row.ended ?? 'interrupted',
});

/** Its ending is stored, and its result is about to be. */
export const isFinishing = (row: RunRow | undefined) => !!row?.owner && row.status !== 'running';

export function summaryOf(row: RunRow): RunSummary {
  const { id, status, agent, user, elapsed, tokens, cost, unpriced, resumedAfter, about } = row;
  return {
    id,
    status,
    ...(agent !== null && { agent }),
    ...(user !== null && { user }),
    ...JSON.parse(about),
    durationMs: elapsed,
    tokens,
    ...(cost !== null && { cost }),
    ...(cost !== null && unpriced > 0 && { costPartial: true }),
    ...(resumedAfter !== null && { resumedAfter }),
  };
}
