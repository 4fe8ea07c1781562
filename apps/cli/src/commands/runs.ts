import { writeFileSync } from 'node:fs';
import type { RunStatus, RunStore, RunSummary } from '@mull/store';
import { defineCommand, type Values } from '../command.js';
import { EXIT, usageError } from '../exit-codes.js';
import { findRun } from '../find-run.js';
import { brief, liveView, money, seconds, summaryOf } from '../live-view.js';
import { STORE_FLAG, withStore } from '../open-store.js';
import { noteChanges } from '../report-result.js';
import { note, print, printJson, table, visibleJson } from '../terminal.js';

const FLAGS = {
  agent: { value: 'ID', help: "Only this agent's runs" },
  status: { value: 'STATUS', help: 'Only runs with this status' },
  user: { value: 'ID', help: "Only this user's runs" },
  'older-than': { value: 'AGE', help: 'Prune runs last written to this long ago, such as 30d or 12h' },
  limit: { short: 'n', value: 'N', help: 'List this many. Default: 20' },
  before: { value: 'RUN', help: 'List the runs before this one' },
  output: { short: 'o', value: 'FILE', help: 'Export to this file, and not to stdout' },
  json: { help: 'Print JSON' },
  ...STORE_FLAG,
} as const;

type Flags = Values<typeof FLAGS>;

export const command = defineCommand({
  usage: [
    'runs [list]',
    'runs show RUN',
    'runs export RUN [FILE]',
    'runs delete RUN',
    'runs prune --older-than AGE',
    'runs prune --user ID',
  ],
  flags: FLAGS,
  run: ([action = 'list', given, file], flags) =>
    withStore({ ...flags, create: false }, async (store) => {
      const run = () => findRun(store, given, flags.store);
      if (action === 'list') await list(store, flags);
      else if (action === 'show') await show(store, await run(), flags);
      else if (action === 'export') await exportRun(store, await run(), flags.output ?? file);
      else if (action === 'delete') await store.runs.delete((await run()).id);
      else if (action === 'prune') await prune(store, given, flags);
      else throw usageError(`There is no action "${action}": choose from list, show, export, delete, prune.`);
      return EXIT.completed;
    }),
});

/** The description of the agent is for replays, and would drown a listing. */
const listed = ({ metadata: { agentFile, ...metadata }, ...run }: RunSummary) => ({ ...run, metadata });

async function list(
  store: RunStore,
  { agent, status, user, before, limit = '20', json, store: flag }: Flags,
): Promise<void> {
  if (!/^[1-9]\d*$/.test(limit)) throw usageError(`--limit is "${limit}", but must be a whole number from 1.`);
  const runs = await store.runs.list({
    agent,
    user,
    status: status?.toLowerCase() as RunStatus | undefined,
    before: before && (await findRun(store, before, flag)).id,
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

async function show(store: RunStore, run: RunSummary, { json }: Flags): Promise<void> {
  const [result, audit] = [await store.runs.result(run.id), await store.runs.audit(run.id)];
  if (json) {
    printJson({ ...listed(run), result, audit });
    return;
  }
  print(`Question: ${run.query}`, 'bold');
  const view = liveView({ write: print });
  for (const { replayed, ...event } of await store.runs.events(run.id)) view(event);
  for (const { id, name, input, status, approved, external, reason } of audit) {
    const verdict =
      status === 'waiting' ? `Waiting for ${external ? 'a result' : 'approval'}` : approved ? 'Approved' : 'Denied';
    if (status === 'waiting' || approved !== undefined)
      print(`${verdict}: ${id}  ${name} ${visibleJson(input)}${reason ? `  ${visibleJson(reason)}` : ''}`);
  }
  if (result?.answer) print(`Answer: ${result.answer}`, 'bold');
  if (result?.error) print(`error: ${result.error.message} (${result.error.code})`, 'red');
  noteChanges(result?.changes ?? [], print);
  print(result ? summaryOf(result) : run.status, 'dim');
}

async function exportRun(store: RunStore, { id }: RunSummary, file: string | undefined): Promise<void> {
  const exported = await store.runs.export(id);
  if (!file || file === '-') printJson(exported);
  else {
    writeFileSync(file, `${JSON.stringify(exported, null, 2)}\n`, { mode: 0o600 });
    note(`Wrote ${file}. Replay it with: mull replay ${file}`);
  }
}

const UNITS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };

function ageOf(given: string): number {
  const [, count, unit = ''] =
    /^(\d+(?:\.\d+)?) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:ours?)?|d(?:ays?)?|w(?:eeks?)?)$/.exec(
      given.trim(),
    ) ?? [];
  if (count) return Number(count) * (UNITS[unit.charAt(0)] as number);
  throw usageError(`--older-than is "${given}", but must be a number with s, m (minutes), h, d or w, such as 30d.`);
}

async function prune(store: RunStore, extra: string | undefined, flags: Flags): Promise<void> {
  const { agent, user, status, 'older-than': age, json } = flags;
  if (extra || flags.before || flags.limit)
    throw usageError('prune takes --older-than, --user, --agent and --status only.');
  if (age === undefined && !user) throw usageError('Say which runs to prune, with --older-than AGE or --user ID.');
  const idleSince = age === undefined ? undefined : Date.now() - ageOf(age);
  const filter = { agent, user, status: status?.toLowerCase() as RunStatus | undefined, idleSince };
  const deleted = await store.runs.deleteAll(filter);
  const kept = (await store.runs.list({ ...filter, limit: Infinity })).length;
  if (json) printJson({ deleted, kept });
  else print(`Runs deleted: ${deleted}.${kept ? ` Kept, as they are running or paused: ${kept}.` : ''}`);
}
