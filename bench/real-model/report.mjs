import { mcnemar, mean, wilson } from '../../packages/compare/dist/statistics.js';

const PAIRS = [
  ['best-of', 'vote'],
  ['code', 'ai-sdk'],
  ['react', 'ai-sdk'],
];

const percent = (share) => `${Math.round(share * 100)}%`;
const isRight = ({ verdict }) => verdict === 'right';
const right = (rows) => rows.filter(isRight).length;
const tokens = (rows) => mean(rows.map(({ input, cached, output }) => input - cached + output));
const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

function groupBy(rows, keyOf) {
  const groups = new Map();
  for (const row of rows) groups.set(keyOf(row), [...(groups.get(keyOf(row)) ?? []), row]);
  return groups;
}

/** An arm's rows up to its first unfinished task. Quick runs finish first, so those after a gap are no fair sample. */
function firstPart(rows) {
  const byPlace = new Map(rows.map((row) => [row.at, row]));
  const part = [];
  while (byPlace.has(part.length)) part.push(byPlace.get(part.length));
  return part;
}

function summary(arm, rows) {
  const agreed = rows.filter((row) => row.agreed);
  const [low, high] = wilson(right(rows), rows.length).map(percent);
  return [
    arm,
    `${right(rows)} of ${rows.length}, ${percent(right(rows) / rows.length)} (${low} to ${high})`,
    rows.filter(({ verdict }) => verdict === 'harmful').length,
    agreed.length ? `${right(agreed)} of ${agreed.length}, ${percent(right(agreed) / agreed.length)}` : '',
    mean(rows.map(({ requests }) => requests)).toFixed(1),
    ...['input', 'cached', 'output'].map((count) => Math.round(mean(rows.map((row) => row[count])))),
    Math.round(tokens(rows)),
  ];
}

/** On the tasks that both arms have finished. */
function duel(name, own, other) {
  const pairs = own.flatMap((row) => other.filter(({ task }) => task === row.task).map((rival) => [row, rival]));
  if (!pairs.length) return [];
  const [ours, theirs] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
  const wins = pairs.filter(([a, b]) => isRight(a) && !isRight(b)).length;
  const losses = pairs.filter(([a, b]) => !isRight(a) && isRight(b)).length;
  const points = (((wins - losses) / pairs.length) * 100).toFixed(1);
  const cost = `${(tokens(ours) / tokens(theirs)).toFixed(2)}×`;
  const p = mcnemar(wins, losses).toPrecision(2);
  return [[name, pairs.length, `${right(ours)} to ${right(theirs)}`, points, wins, losses, p, cost]];
}

function byKind(arms) {
  const kinds = [...new Set(arms.flatMap(([, own]) => own.map(({ kind }) => kind)))].sort();
  const cell = (rows) => `${right(rows)} of ${rows.length}`;
  const row = (kind) => [kind, ...arms.map(([, own]) => cell(own.filter((each) => each.kind === kind)))];
  return kinds.length > 1 ? [table(['Kind', ...arms.map(([arm]) => arm)], kinds.map(row))] : [];
}

/** Markdown tables of whatever has finished. */
export function report(results) {
  const sections = [...groupBy(results, ({ model, split, set }) => `${set} (${split}) on ${model}`)];
  return sections
    .flatMap(([title, rows]) => {
      const arms = new Map([...groupBy(rows, ({ arm }) => arm)].map(([arm, own]) => [arm, firstPart(own)]));
      const begun = [...arms].filter(([, own]) => own.length);
      const pairs = [...begun.filter(([arm]) => arm !== 'plain').map(([arm]) => [arm, 'plain']), ...PAIRS];
      return [
        `## ${title}`,
        table(
          [
            'Arm',
            'Right (95% interval)',
            'Wrong data written',
            'Right where agreed',
            'Requests',
            'Input',
            'Cached',
            'Output',
            'Tokens',
          ],
          begun.map(([arm, own]) => summary(arm, own)),
        ),
        table(
          ['Pair', 'Tasks', 'Right', 'Points', 'Won', 'Lost', 'p', 'Tokens'],
          pairs.flatMap(([a, b]) => duel(`${a} against ${b}`, arms.get(a) ?? [], arms.get(b) ?? [])),
        ),
        ...byKind(begun),
      ];
    })
    .join('\n\n');
}
