import { join } from 'node:path';
import { calculator } from '../../packages/tools/dist/index.js';
import { airline } from './domains/airline.mjs';
import { library } from './domains/library.mjs';
import { office } from './domains/office.mjs';
import { school } from './domains/school.mjs';
import { shop } from './domains/shop.mjs';
import { readLines } from './json-lines.mjs';

const SEEDS = { dev: [1, 2, 3, 4], test: [11, 12, 13, 14] };

const questions = (tools) => (split, data) => [{ tools, tasks: readLines(join(data, `questions_${split}.jsonl`)) }];

const terse = (make) => (seed) => make(seed, { terse: true });

/** Made-up worlds, which only their tools can see into. */
export const DOMAINS = {
  shop,
  school,
  airline,
  office,
  library,
  'terse-office': terse(office),
  'terse-library': terse(library),
};

/** Each set gives groups of tasks, with the tools that go with them. */
export const SETS = {
  questions: questions([]),
  calculator: questions([calculator()]),
  ...Object.fromEntries(
    Object.entries(DOMAINS).map(([name, make]) => [name, (split) => SEEDS[split].map((seed) => make(seed))]),
  ),
};
