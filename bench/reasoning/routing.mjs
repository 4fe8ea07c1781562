// Routing quality of the shipped classifiers, on outcomes recorded by lm-sys/RouteLLM and WildEval/ZeroEval.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ComplexityClassifier, fitClassifier, learnedClassifier } from '../../packages/router/dist/index.js';

const FOLDS = 5;

/** The rows whose source starts with `source`, as `fitClassifier` takes them. */
export async function readOutcomes(data, source) {
  const file = join(data, 'routing_train.jsonl');
  const rows = (await readFile(file, 'utf8'))
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line) => JSON.parse(line))
    .filter((row) => row.source.startsWith(source));
  if (!rows.length) throw new Error(`${file} has no rows from ${source}.`);
  return rows.map(({ weak_correct, strong_correct, ...row }) => ({
    ...row,
    weakCorrect: weak_correct,
    strongCorrect: strong_correct,
  }));
}

/** The area under the share of the gap recovered, against the share sent to the strong model. Ties are averaged. */
export function apgr(scored) {
  const ties = new Map();
  for (const { score, weakCorrect, strongCorrect } of scored) {
    const { count, gain } = ties.get(score) ?? { count: 0, gain: 0 };
    ties.set(score, { count: count + 1, gain: gain + strongCorrect - weakCorrect });
  }
  let recovered = 0;
  let area = 0;
  for (const [, { count, gain }] of [...ties].sort(([a], [b]) => b - a)) {
    area += count * (recovered + gain / 2);
    recovered += gain;
  }
  return area / recovered / scored.length;
}

async function classify(classifier, rows) {
  const scored = [];
  for (const row of rows) scored.push({ ...row, ...(await classifier.classify(row.prompt)) });
  return scored;
}

/** Scores each row with weights fitted on no row of its group. */
async function crossValidate(rows, groupOf) {
  const folds = new Map([...new Set(rows.map(groupOf))].map((group, at) => [group, at % FOLDS]));
  const scored = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const held = (row) => folds.get(groupOf(row)) === fold;
    const weights = fitClassifier(rows.filter((row) => !held(row)));
    scored.push(...(await classify(learnedClassifier({ weights }), rows.filter(held))));
  }
  return scored;
}

async function msPerQuery(rows) {
  const classifier = learnedClassifier();
  await classifier.classify('Load the weights.');
  const start = performance.now();
  for (const { prompt } of rows) await classifier.classify(prompt);
  return (performance.now() - start) / rows.length;
}

export async function measure({ data }) {
  const rows = await readOutcomes(data, 'routellm/');
  const code = await readOutcomes(data, 'zeroeval/crux');
  const isMmlu = ({ source }) => source === 'routellm/mmlu';
  const mmlu = rows.filter(isMmlu);
  const byPrompt = ({ prompt }) => prompt;
  const scored = await crossValidate(rows, byPrompt);
  const shareOf = (decided) => decided.filter(({ complexity }) => complexity === 'complex').length / decided.length;
  const onCode = await classify(learnedClassifier(), code);
  const fromMmlu = learnedClassifier({ weights: fitClassifier(mmlu) });
  return {
    apgr: apgr(scored),
    rows: rows.length,
    heuristic: apgr(await classify(new ComplexityClassifier(), rows)),
    length: apgr(rows.map((row) => ({ ...row, score: row.prompt.length }))),
    mmlu: apgr(scored.filter(isMmlu)),
    gsm8k: apgr(scored.filter((row) => !isMmlu(row))),
    unseenSubjects: apgr(await crossValidate(mmlu, ({ id }) => id.replace(/-\d+$/, ''))),
    unseenMaths: apgr(
      await classify(
        fromMmlu,
        rows.filter((row) => !isMmlu(row)),
      ),
    ),
    unseenCode: apgr(onCode),
    share: shareOf(scored),
    shareOnCode: shareOf(onCode),
    msPerQuery: await msPerQuery(rows),
  };
}
