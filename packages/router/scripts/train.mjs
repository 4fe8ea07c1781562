// Fits the shipped weights. Build the package before and after.
import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { readOutcomes } from '../../../bench/reasoning/routing.mjs';
import { fitClassifier } from '../dist/index.js';

const { data } = parseArgs({ options: { data: { type: 'string' } } }).values;
if (!data) {
  console.error('Usage: node packages/router/scripts/train.mjs --data DIR, where DIR holds routing_train.jsonl');
  process.exit(2);
}

// The other rows compare another pair of models, and are kept to measure transfer.
const outcomes = await readOutcomes(data, 'routellm/');
const source = `// Written by scripts/train.mjs, from outcomes published by lm-sys/RouteLLM (Apache-2.0) on MMLU and GSM8K.
import type { ClassifierWeights } from './weights.js';

// biome-ignore format: generated
export const WEIGHTS: ClassifierWeights = ${JSON.stringify(fitClassifier(outcomes))};
`;
await writeFile(new URL('../src/learned/shipped-weights.ts', import.meta.url), source);
console.log(`Fitted on ${outcomes.length} outcomes: ${source.length} bytes.`);
