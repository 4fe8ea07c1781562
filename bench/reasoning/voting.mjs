// Replays recorded answers (jkomiyama/BoInf-code-publish), in shuffled order, as the model behind chainOfThought().
import { createAgent } from '@mull/core';
import { chainOfThought } from '@mull/strategy-cot';
import { readRows, recordedModel } from './recording.mjs';

const SHUFFLES = 20;
const SAMPLES = 40;
const UNPARSED = -1;

/** A linear congruential generator, with the constants from Numerical Recipes. */
function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

function shuffled(items, random) {
  const order = [...items];
  for (let at = order.length - 1; at > 0; at--) {
    const other = Math.floor(random() * (at + 1));
    [order[at], order[other]] = [order[other], order[at]];
  }
  return order;
}

export async function measure({ data }) {
  const questions = await readRows(data, 'self_consistency.jsonl');
  const strategy = chainOfThought({ samples: SAMPLES });
  let [right, started] = [0, 0];
  for (let seed = 1; seed <= SHUFFLES; seed++) {
    const random = seeded(seed);
    for (const { id, answers, gold } of questions) {
      const order = shuffled(answers, random);
      const model = recordedModel((_, at) => ({
        explanation: '',
        answer: order[at] === UNPARSED ? '' : `${order[at]}`,
      }));
      const { answer, error } = await createAgent({ model, strategy, limits: { maxSteps: SAMPLES } }).run(id);
      // A question on which no sample could be parsed is simply wrong.
      if (error && error.code !== 'empty_reply') throw new Error(`${id}: ${error.message}`);
      if (answer === `${gold}`) right++;
      started += model.calls;
    }
  }
  const runs = SHUFFLES * questions.length;
  return { accuracy: right / runs, samples: started / runs, questions: questions.length, shuffles: SHUFFLES };
}
