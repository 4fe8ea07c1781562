// Each set gives what `learn` takes, and the rows to test on. The instructions are what a user would write at first.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { code } from '../../packages/strategy-code/dist/index.js';
import { workbench } from '../real-model/domains/workbench.mjs';
import { readLines } from '../real-model/json-lines.mjs';
import { fieldScore, sameLabel } from './scorers.mjs';

const FIELDS = ['date', 'time', 'people', 'first_name', 'last_name'];

/** The dev split keeps a fifth of the training rows to test on, so that tuning never sees the test rows. */
function rows(name, { data, split }) {
  const [train, test] = ['train', 'test'].map((part) => readLines(join(data, `${name}_${part}.jsonl`)));
  if (split === 'test') return { train, test };
  return { train: train.filter((_, at) => at % 5), test: train.filter((_, at) => !(at % 5)) };
}

export const SETS = {
  banking77(flags) {
    const { train, test } = rows('banking77', flags);
    const labels = [...new Set(train.map(({ expected }) => expected))].sort();
    const task = "Give the intent of a bank customer's message.";
    return {
      ...{ train, test, score: sameLabel },
      instructions: `${task} Reply with one of these alone: ${labels.join(', ')}`,
      ax: {
        signature: `"${task}" customerMessage:string -> intent:class "${labels.join(', ')}"`,
        fieldsOf: (expected) => ({ intent: expected }),
        answerOf: ({ intent = '' }) => intent,
      },
    };
  },

  restaurants(flags) {
    const task = "Copy the details of a restaurant booking out of a customer's message.";
    const wanted = `those of these fields that it gives: ${FIELDS.join(', ')}`;
    return {
      ...{ ...rows('restaurants', flags), score: fieldScore },
      instructions: `${task} Reply with a JSON object alone, with ${wanted}.`,
      ax: {
        // One field, as Ax refuses a demonstration in which every optional field is empty.
        signature: `"${task}" customerMessage:string -> bookingDetails:json "An object with ${wanted}"`,
        fieldsOf: (expected) => ({ bookingDetails: expected }),
        answerOf: ({ bookingDetails }) => JSON.stringify(bookingDetails) ?? '',
      },
    };
  },

  tables: (flags) => ({
    ...{ ...rows('tables', flags), score: sameLabel },
    instructions: 'Answer the question about the table. End your reply with "Answer: " and the bare answer.',
    strategies: [code()],
  }),

  workbench({ data, split }) {
    const { instructions, tasks, open } = workbench(JSON.parse(readFileSync(join(data, 'workbench.json'), 'utf8')));
    const variants = (wanted) =>
      tasks
        .filter((task) => task.split === split && wanted(task.variant))
        .map(({ id, input, domain, gold }) => ({ id, input, expected: { calls: gold }, fields: { domain } }));
    return {
      instructions,
      train: variants((variant) => variant <= 5),
      test: variants((variant) => variant > 5),
      strategies: [code()],
      setup({ expected, fields }) {
        const { tools, verdict } = open({ domain: fields.domain, gold: expected.calls });
        return { tools, verdict, score: () => verdict() === 'right' };
      },
    };
  },
};
