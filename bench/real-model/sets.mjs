import { join } from 'node:path';
import { calculator } from '../../packages/tools/dist/index.js';
import { readLines } from './json-lines.mjs';
import { school } from './school.mjs';
import { shop } from './shop.mjs';

const SEEDS = { dev: [1, 2, 3, 4], test: [11, 12, 13, 14] };

const questions = (tools) => (split, data) => [{ tools, tasks: readLines(join(data, `questions_${split}.jsonl`)) }];

/** Each set gives groups of tasks, with the tools that go with them. */
export const SETS = {
  questions: questions([]),
  calculator: questions([calculator()]),
  shop: (split) => SEEDS[split].map(shop),
  school: (split) => SEEDS[split].map(school),
};
