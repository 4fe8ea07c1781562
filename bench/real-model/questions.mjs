import { join } from 'node:path';
import { calculator } from '../../packages/tools/dist/calculator/calculator.js';
import { readLines } from './json-lines.mjs';
import { callsMatch, lastNumber } from './score.mjs';
import { seeded } from './statistics.mjs';

const TYPES = { dict: 'object', float: 'number', tuple: 'array' };

function jsonSchemaOf({ type, properties, items, optional, ...rest }) {
  const inner = Object.entries(properties ?? {}).map(([key, schema]) => [key, jsonSchemaOf(schema)]);
  return {
    ...(type !== 'any' && { type: TYPES[type] ?? type }),
    ...(properties && { properties: Object.fromEntries(inner) }),
    ...(items && { items: jsonSchemaOf(items) }),
    ...rest,
  };
}

/** Chat Completions allows no dot in a name. mull would respell it and the AI SDK would not, so it is done for both. */
const wireName = (name) => name.replaceAll('.', '_');

function bfcl({ id, category, messages, functions, ground_truth }) {
  const expected = ground_truth.flatMap(Object.entries).map(([name, allowed]) => ({ name: wireName(name), allowed }));
  return {
    id,
    set: 'bfcl',
    category,
    instructions: 'If none of the tools fits the question, say so in one sentence.',
    prompt: messages[0].content,
    tools: functions.map(({ name, description, parameters }) => ({
      name: wireName(name),
      description,
      schema: jsonSchemaOf(parameters),
      execute: () => 'Done.',
    })),
    // BFCL has no results to give back, so a run goes on only while its calls are refused.
    endsAtFirstCall: true,
    maxSteps: 2,
    isRight: ({ calls, answer }) => callsMatch(calls, expected) && (expected.length > 0 || Boolean(answer)),
  };
}

const gsm8k = ({ id, question, answer: gold }) => ({
  id,
  set: 'gsm8k',
  category: 'gsm8k',
  instructions: 'Once a tool has given you the result, answer in one sentence that ends with it.',
  prompt: `${question}\nCall the calculator to work it out.`,
  tools: [
    {
      name: 'calculator',
      description: 'Evaluates an arithmetic expression, such as (2 + 3) * 4.',
      schema: { type: 'object', properties: { expression: { type: 'string' } }, required: ['expression'] },
      execute: calculator().execute,
    },
  ],
  maxSteps: 4,
  isRight: ({ answer = '' }) => lastNumber(answer) === lastNumber(gold),
});

/** Every question, in a seeded order in which each stretch has the same mix: one of each BFCL category, two of GSM8K. */
export function loadQuestions(data, seed) {
  const random = seeded(seed);
  const all = [...readLines(join(data, 'bfcl.jsonl')).map(bfcl), ...readLines(join(data, 'gsm8k.jsonl')).map(gsm8k)];
  const shuffled = all
    .map((question) => ({ question, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ question }) => question);
  return Object.values(Object.groupBy(shuffled, ({ category }) => category))
    .flatMap((group) => group.map((question, at) => ({ question, turn: question.set === 'gsm8k' ? at / 2 : at })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ question }) => question);
}
