import { writeFileSync } from 'node:fs';
import type { RunStatus, RunSummary, Store } from '@mull/store-sqlite';
import { defineCommand, type Values } from '../command.js';
import { EXIT, usageError } from '../exit-codes.js';
import { findRun } from '../find-run.js';
import { brief, liveView, money, seconds, summaryOf } from '../live-view.js';
import { STORE_FLAG, withStore } from '../open-store.js';
import { note, print, printJson, table, visibleJson } from '../terminal.js';

const FLAGS = {
  agent: { value: 'ID', help: "List only this agent's runs" },
  status: { value: 'STATUS', help: 'List only runs with this status' },
  limit: { short: 'n', value: 'N', help: 'List this many. Default: 20' },
  before: { value: 'RUN', help: 'List the runs before this one' },
  output: { short: 'o', value: 'FILE', help: 'Export to this file, and not to stdout' },
  json: { help: 'Print JSON' },
  ...STORE_FLAG,
} as const;

type Flags = Values<typeof FLAGS>;

export const command = defineCommand({
  usage: ['runs [list]', 'runs show RUN', 'runs export RUN [FILE]', 'runs delete RUN'],
  flags: FLAGS,
  run: ([action = 'list', given, file], flags) =>
    withStore({ ...flags, create: false }, (store) => {
      const run = () => findRun(store, given, flags.store);
      if (action === 'list') list(store, flags);
      else if (action === 'show') show(store, run(), flags);
      else if (action === 'export') exportRun(store, run(), flags.output ?? file);
      else if (action === 'delete') store.runs.delete(run().id);
      else throw usageError(`There is no action "${action}": choose from list, show, export, delete.`);
      return EXIT.completed;
    }),
});

/** The description of the agent is for replays, and would drown a listing. */
const listed = ({ metadata: { agentFile, ...metadata }, ...run }: RunSummary) => ({ ...run, metadata });

function list(store: Store, { agent, status, before, limit = '20', json, store: flag }: Flags): void {
  if (!/^[1-9]\d*$/.test(limit)) throw usageError(`--limit is "${limit}", but must be a whole number from 1.`);
  const runs = store.runs.list({
    agent,
    status: status?.toLowerCase() as RunStatus | undefined,
    before: before && findRun(store, before, flag).id,
    limit: Number(limit),
  });
  const rows = runs.map((run) => [
    run.id,
    new Date(run.startedAt).toLocaleString('sv').slice(0, 16),
    run.status,
    run.agent ?? '',
    run.strategy,
    seconds(run.durationMs),
    String(run.tokens),
    run.cost === undefined ? '' : money(run.cost),
    brief(run.query, 40),
  ]);
  if (json) printJson(runs.map(listed));
  else if (!runs.length) note('There are no runs to list.');
  else print(table([['RUN', 'STARTED', 'STATUS', 'AGENT', 'STRATEGY', 'TIME', 'TOKENS', 'COST', 'QUESTION'], ...rows]));
}

function show(store: Store, run: RunSummary, { json }: Flags): void {
  const [result, audit] = [store.runs.result(run.id), store.runs.audit(run.id)];
  if (json) {
    printJson({ ...listed(run), result, audit });
    return;
  }
  print(`Question: ${run.query}`, 'bold');
  const view = liveView({ write: print });
  for (const { replayed, ...event } of store.runs.events(run.id)) view(event);
  for (const { id, name, input, status, approved } of audit) {
    const verdict = status === 'waiting' ? 'Waiting for approval' : approved ? 'Approved' : 'Denied';
    if (status === 'waiting' || approved !== undefined) print(`${verdict}: ${id}  ${name} ${visibleJson(input)}`);
  }
  if (result?.answer) print(`Answer: ${result.answer}`, 'bold');
  if (result?.error) print(`error: ${result.error.message} (${result.error.code})`, 'red');
  print(result ? summaryOf(result) : run.status, 'dim');
}

function exportRun(store: Store, { id }: RunSummary, file: string | undefined): void {
  const exported = store.runs.export(id);
  if (!file || file === '-') printJson(exported);
  else {
    writeFileSync(file, `${JSON.stringify(exported, null, 2)}\n`, { mode: 0o600 });
    note(`Wrote ${file}. Replay it with: mull replay ${file}`);
  }
}
