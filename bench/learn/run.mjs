// Learns on a set's training rows, then scores the result and the plain call on its test rows. The same command resumes.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { pairedGain, percent, points, pool } from '../../packages/compare/dist/evaluation/index.js';
import { createAgent } from '../../packages/core/dist/index.js';
import { formatLearned, learn, learnedReport, withLearned } from '../../packages/learn/dist/index.js';
import { local } from '../../packages/provider-local/dist/index.js';
import { appendLine, linesSoFar } from '../real-model/json-lines.mjs';
import { keptReplies } from '../real-model/replies.mjs';
import { SETS } from './sets.mjs';

const USAGE = `Usage: node bench/learn/run.mjs SET --data DIR --out DIR [options]
  SET            ${Object.keys(SETS).join(', ')}
  --ax           also run Ax's optimiser, and test on the first 100 rows (banking77 and restaurants)
  --split NAME   test (the default), or dev for tuning
  --limit N      test on the first N rows
  --calls N      model calls of learning (300)
  --model NAME   for local(); the embedded default otherwise`;

const BATCH = 8;

const text = { type: 'string' };
const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...{ data: text, out: text, model: text, limit: text, ax: { type: 'boolean' } },
    ...{ split: { ...text, default: 'test' }, calls: { ...text, default: '300' } },
  },
});
const [name] = positionals;
const set = flags.data && flags.out && /^(dev|test)$/.test(flags.split) && SETS[name]?.(flags);
if (!set || (flags.ax && !set.ax)) {
  console.error(USAGE);
  process.exit(1);
}

mkdirSync(flags.out, { recursive: true });
const file = (part) => join(flags.out, `${name}-${flags.split}-${part}`);
const { instructions, train, score, setup, strategies } = set;
const [model, maxModelCalls] = [local(flags.model), Number(flags.calls)];
const agent = { model, instructions };

if (!existsSync(file('learned.json'))) {
  const learned = await learn({
    ...{ agent, tasks: train, score, setup, strategies, maxModelCalls, checkpoint: file('checkpoint.jsonl') },
    onProgress: ({ outcome, ...event }) =>
      console.error(outcome ? `${event.modelCalls} ${outcome.strategy}: ${outcome.score}` : JSON.stringify(event)),
  });
  writeFileSync(file('learned.json'), formatLearned(learned));
}
const learned = JSON.parse(readFileSync(file('learned.json'), 'utf8'));
console.log(`${learnedReport(learned)}\n`);

const middleware = [keptReplies(file('replies.jsonl'))];
const attempt = (options) => async (task) => {
  const world = setup?.(task);
  const {
    answer = '',
    usage,
    error,
  } = await createAgent({ ...options, middleware, tools: world?.tools }).run(task.input);
  if (error?.code === 'model_unavailable') throw new Error(error.message);
  return { answer, verdict: world?.verdict(), uncached: usage.inputTokens - usage.cachedTokens };
};
const taught = withLearned(agent, learned, { strategies });
const { modelCalls } = learned.report.spent;
const arms = {
  // A plain call cannot do tasks that need tools. bench/real-model has the figures for those without examples.
  ...(!setup && { plain: { calls: 0, run: attempt(agent) } }),
  ...(learned.report.improved && { learned: { calls: modelCalls, run: attempt(taught) } }),
};
if (flags.ax) {
  const { optimiseWithAx } = await import('./ax.mjs');
  const { calls, answer } = await optimiseWithAx(set, { model, maxModelCalls: modelCalls, file });
  arms.ax = { calls, run: async (task) => ({ answer: await answer(task) }) };
}

const test = set.test.slice(0, Number(flags.limit ?? (flags.ax ? 100 : Infinity)));
const rights = {};
for (const [arm, { calls, run }] of Object.entries(arms)) {
  const done = new Map(linesSoFar(file(`${arm}.jsonl`)).map((result) => [result.at, result]));
  const left = [...test.keys()].filter((at) => !done.has(at));
  await pool(left, BATCH, undefined, async (at) => {
    done.set(at, { at, ...(await run(test[at])) });
    appendLine(file(`${arm}.jsonl`), done.get(at));
    console.error(`${arm} ${done.size}/${test.length}`);
  });
  const results = test.map((_, at) => done.get(at));
  rights[arm] = results.map(({ answer, verdict }, at) =>
    Number(verdict ? verdict === 'right' : +score(answer, test[at]) === 1),
  );
  const right = rights[arm].filter(Boolean).length;
  const gain = rights.plain && pairedGain(rights[arm].map((own, at) => own - rights.plain[at]));
  const uncached = results.reduce((sum, result) => sum + result.uncached, 0) / test.length;
  const figures = [
    `${right}/${test.length} (${percent(right / test.length)})`,
    setup && `wrong data written in ${results.filter(({ verdict }) => verdict === 'harmful').length}`,
    calls && gain && `${points(gain.mean)} (${gain.interval.map(points).join(' to ')}) for ${calls} calls of learning`,
    uncached && `${Math.round(uncached)} uncached prompt tokens a task`,
  ];
  console.log(`${arm}: ${figures.filter(Boolean).join(', ')}`);
}
