// Prints a run's tables as Markdown. Only questions that every arm has finished count.
import { join } from 'node:path';
import { readLines } from './json-lines.mjs';
import { bootstrap, mcnemar, mean, seeded, sum, wilson } from './statistics.mjs';

const [out] = process.argv.slice(2);
if (!out) {
  console.error('Usage: node bench/real-model/report.mjs DIR, where DIR was the --out of run.mjs');
  process.exit(1);
}

const results = readLines(join(out, 'results.jsonl'));
const arms = [...new Set(results.map(({ arm }) => arm))];
const [baseline, ...others] = arms;
const questions = Object.values(Object.groupBy(results, ({ id }) => id))
  .filter((runs) => runs.length === arms.length)
  .map((runs) => Object.fromEntries(runs.map((run) => [run.arm, run])));
const by = (key) => Object.entries(Object.groupBy(questions, (runs) => runs[baseline][key])).sort();

const COSTS = [
  { of: ({ requests }) => requests.length, digits: 2 },
  { of: ({ requests }) => sum(requests.map(({ input }) => input)), digits: 0 },
  { of: ({ requests }) => sum(requests.map(({ output }) => output)), digits: 0 },
];
const COST_HEADS = ['Requests', 'Input tokens', 'Output tokens'];

function estimate(values, digits) {
  const [low, high] = bootstrap(values, seeded(1)).map((bound) => bound.toFixed(digits));
  return `${mean(values).toFixed(digits)} (${low} to ${high})`;
}

const rightIn = (group, arm) => group.filter((runs) => runs[arm].right).length;

function alone(group, arm) {
  const right = rightIn(group, arm);
  const [low, high] = wilson(right, group.length).map((share) => Math.round(100 * share));
  const costs = COSTS.map(({ of, digits }) =>
    estimate(
      group.map((runs) => of(runs[arm])),
      digits,
    ),
  );
  return [`${right} of ${group.length}, ${Math.round((100 * right) / group.length)}% (${low} to ${high})`, ...costs];
}

function paired(group, arm) {
  const split = group.filter((runs) => runs[arm].right !== runs[baseline].right);
  const [wins, losses] = [rightIn(split, arm), rightIn(split, baseline)];
  const costs = COSTS.map(({ of, digits }) =>
    estimate(
      group.map((runs) => of(runs[arm]) - of(runs[baseline])),
      digits,
    ),
  );
  return [wins, losses, mcnemar(wins, losses).toFixed(2), ...costs];
}

function table(head, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  console.log([line(head), `|${'---|'.repeat(head.length)}`, ...rows.map(line), ''].join('\n'));
}

table(
  ['Set', 'Arm', 'Right', ...COST_HEADS],
  by('set').flatMap(([set, group]) => arms.map((arm) => [set, arm, ...alone(group, arm)])),
);
table(
  ['Set', `Against ${baseline}`, 'Won', 'Lost', 'p', ...COST_HEADS],
  by('set').flatMap(([set, group]) => others.map((arm) => [set, arm, ...paired(group, arm)])),
);
table(
  ['Category', 'Questions', ...arms],
  by('category').map(([category, group]) => [category, group.length, ...arms.map((arm) => rightIn(group, arm))]),
);
