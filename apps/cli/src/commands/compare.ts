import { existsSync, rmSync, writeFileSync } from 'node:fs';
import type { LoadedAgent } from '@mull/agent-file';
import { checkBaseline, compare, type Gate, htmlReport, regressions, textReport, type Variant } from '@mull/compare';
import { defineCommand, type Values } from '../command.js';
import {
  checkpointOf,
  checkWritable,
  EVALUATION_FLAGS,
  evaluationOf,
  type Load,
  listOf,
  noteInterrupted,
  strategiesOf,
  withAgents,
} from '../evaluation-flags.js';
import { EXIT, usageError } from '../exit-codes.js';
import { interruptible } from '../interrupt.js';
import { progressBar } from '../progress-bar.js';
import { readInput } from '../read-input.js';
import { note, print, printJson } from '../terminal.js';

const MOST_BASELINE_MB = 200;

const FLAGS = {
  strategies: { short: 's', value: 'A,B', multiple: true, help: "To set against a plain call. Default: the file's" },
  models: { value: 'A,B', multiple: true, help: 'Also run the agent on each of these models' },
  html: { value: 'FILE', help: 'Write a report with a plot and every answer' },
  json: { help: 'Print the whole comparison as JSON' },
  min: { value: 'SHARE', help: 'Fail if accuracy is under this, beyond noise: 0.9 or 90%' },
  baseline: { value: 'FILE', help: 'Fail on a drop, beyond noise, from a comparison saved with --json' },
  ...EVALUATION_FLAGS,
} as const;

type Flags = Values<typeof FLAGS>;

export const command = defineCommand({
  usage: ['compare FILE [OTHER_FILE]... --tasks tasks.jsonl [--strategies react,tot] [--html report.html]'],
  flags: FLAGS,
  async run([file, ...others], flags) {
    if (!file) throw usageError('Name an agent file. `mull init` makes one.');
    const stray = others.find((other) => !existsSync(other));
    if (stray) throw usageError(`"${stray}" is no agent file: list strategies with commas and no spaces.`);
    const evaluation = await evaluationOf(flags);
    const gate = await gateOf(flags);

    return withAgents(flags, async (load) => {
      const loaded = await load(file);
      const rivals = new Map<string, LoadedAgent>();
      for (const other of others) rivals.set(other, await load(other));
      const files = [loaded, ...rivals.values()].map((each) => each.file);
      const strategies = await entrantsOf(loaded, rivals, load, flags);
      if (gate.baseline) checkBaseline(gate.baseline, Object.keys(strategies), evaluation.tasks);
      const inputs = [...files, flags.tasks, flags.score, flags.setup, flags.baseline, flags.checkpoint];
      if (flags.html) checkWritable('html', flags.html, inputs);
      const kept = checkpointOf('compare', files, flags);
      const bar = flags.quiet ? undefined : progressBar();

      const comparison = await interruptible((signal) =>
        compare({
          ...{ ...evaluation, ...kept, agent: loaded.agent.options, strategies, signal },
          onProgress: ({ done, total, outcome }) => bar?.advance(done, total, outcome.resumed),
        }),
      ).finally(() => bar?.clear());

      if (flags.json) printJson(comparison);
      else print(textReport(comparison));
      if (flags.html) {
        writeFileSync(flags.html, htmlReport(comparison));
        note(`Wrote ${flags.html}.`, 'dim');
      }
      if (comparison.unfinished) {
        noteInterrupted(flags);
        return EXIT.cancelled;
      }
      if (!flags.checkpoint) rmSync(kept.checkpoint, { force: true });
      const drops = regressions(comparison, gate);
      for (const drop of drops) note(`error: ${drop}`, 'red');
      return drops.length ? EXIT.failed : EXIT.completed;
    });
  },
});

/** The file's agent with each strategy, then with each model, and then the other files' agents. */
async function entrantsOf(loaded: LoadedAgent, rivals: Map<string, LoadedAgent>, load: Load, flags: Flags) {
  const entrants: Record<string, Variant> = await strategiesOf(loaded, flags.strategies ?? [loaded.strategy]);
  for (const model of listOf(flags.models)) entrants[model] = (await load(loaded.file, { model })).agent.options;
  // An option that another file leaves out is not taken from the first.
  const unset = Object.fromEntries(Object.keys(loaded.agent.options).map((key) => [key, undefined]));
  for (const [path, { agent }] of rivals) entrants[path] = { ...unset, ...agent.options };
  if (Object.keys(entrants).length) return entrants;
  throw usageError('Name a strategy to set against the plain call: `mull strategies` lists them.');
}

async function gateOf({ min, baseline }: Flags): Promise<Gate> {
  const share = min === undefined ? undefined : min.endsWith('%') ? Number(min.slice(0, -1)) / 100 : Number(min);
  if (share !== undefined && !(min?.trim() && share >= 0 && share <= 1)) {
    throw usageError(`--min is "${min}", but must be a share such as 0.9 or 90%.`);
  }
  if (baseline === undefined) return { min: share };
  const text = await readInput(baseline, MOST_BASELINE_MB);
  try {
    return { min: share, baseline: JSON.parse(text) ?? {} };
  } catch (error) {
    throw usageError(`--baseline ${baseline} is not JSON (${(error as Error).message}): save one with --json.`);
  }
}
