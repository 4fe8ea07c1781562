import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { calculator } from '../../packages/tools/dist/index.js';
import { airline } from './domains/airline.mjs';
import { library } from './domains/library.mjs';
import { office } from './domains/office.mjs';
import { school } from './domains/school.mjs';
import { shop } from './domains/shop.mjs';
import { workbench } from './domains/workbench.mjs';
import { readLines } from './json-lines.mjs';
import score from './score.mjs';

const SEEDS = { dev: [1, 2, 3, 4], test: [11, 12, 13, 14] };
const INSTRUCTIONS = 'Work step by step, briefly. End your reply with "Answer: " and the bare answer.';

/** A task that is judged by its answer. */
const question = (task, tools) => ({
  id: task.id,
  kind: task.id.replace(/-[\d-]+$/, ''),
  input: task.input,
  instructions: INSTRUCTIONS,
  open: () => ({ tools, verdict: (answer) => (score(answer, task) ? 'right' : 'wrong') }),
});

const questions = (file, tools) => (split, data) =>
  readLines(join(data, `${file}_${split}.jsonl`)).map((task) => question(task, tools));

/** A made-up world, which only its tools can see into. */
const world = (make, options) => (split) =>
  SEEDS[split].flatMap((seed) => {
    const { tools, tasks } = make(seed, options);
    return tasks.map((task) => question(task, tools));
  });

/** Tasks that are judged by the data they leave behind. The kinds take turns, so any first part is a fair sample. */
function changes(split, data) {
  const { instructions, tasks, open } = workbench(JSON.parse(readFileSync(join(data, 'workbench.json'), 'utf8')));
  return tasks
    .filter((task) => task.split === split && (split === 'dev' || task.variant > 5))
    .sort((a, b) => a.variant - b.variant)
    .map((task) => ({
      id: task.id,
      kind: task.gold.length ? 'needs a change' : 'needs no change',
      input: task.input,
      instructions,
      open: () => open(task),
    }));
}

/** Each set gives its tasks for a split. A task's `open` gives fresh tools, and `verdict` to judge the run with. */
export const SETS = {
  workbench: changes,
  questions: questions('questions', []),
  wide: questions('questions_wide', []),
  calculator: questions('questions', [calculator()]),
  shop: world(shop),
  school: world(school),
  airline: world(airline),
  office: world(office),
  library: world(library),
  'terse-office': world(office, { terse: true }),
  'terse-library': world(library, { terse: true }),
};
