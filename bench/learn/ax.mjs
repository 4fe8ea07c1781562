// Ax's recommended optimiser, bootstrapped demonstrations and then GEPA, on the same weights and as many calls.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { AxMockAIService, ax, axDeserializeOptimizedProgram, axSerializeOptimizedProgram, optimize } from '@ax-llm/ax';
import { createAgent } from '../../packages/core/dist/index.js';
import { appendLine, linesSoFar } from '../real-model/json-lines.mjs';

const VALIDATION_ROWS = 30;
/** Bootstrapping puts every training row in each of its prompts, so all of them would overflow the model's context. */
const TRAINING_ROWS = 32;
/** Of the calls, for GEPA's scored runs. The rest are for bootstrapping, reflection and Ax's retries. */
const METRIC_SHARE = 0.85;

const textOf = (content) => (Array.isArray(content) ? content.map(({ text = '' }) => text).join('') : (content ?? ''));

/** Stands where a server would. Replies are kept, so that a second start passes quickly over what the first did. */
function service(model, repliesFile, meter) {
  const kept = new Map(linesSoFar(repliesFile).map(({ key, text }) => [key, text]));
  return new AxMockAIService({
    features: { functions: false, streaming: false, structuredOutputs: false },
    async chatResponse({ chatPrompt }) {
      if (meter.calls >= meter.most) throw new Error('The budget of model calls is spent.');
      meter.calls++;
      const key = createHash('sha256').update(JSON.stringify(chatPrompt)).digest('hex');
      if (!kept.has(key)) {
        const turns = chatPrompt.map(({ role, content }) => ({ role, content: textOf(content) }));
        const instructions = turns.find(({ role }) => role === 'system')?.content;
        const history = turns.filter(({ role }) => role !== 'system');
        const { answer = '', error } = await createAgent({ model, instructions }).run(history.pop().content, {
          history,
        });
        if (error?.code === 'model_unavailable') throw new Error(error.message);
        kept.set(key, answer);
        appendLine(repliesFile, { key, text: answer });
      }
      return { results: [{ index: 0, content: kept.get(key), finishReason: 'stop' }] };
    },
  });
}

/** Gives the calls that optimising took, and a function from a task to its answer. */
export async function optimiseWithAx({ train, score, ax: form }, { model, maxModelCalls, file }) {
  const meter = { calls: 0, most: maxModelCalls };
  const ai = service(model, file('ax-replies.jsonl'), meter);
  const program = ax(form.signature);
  if (!existsSync(file('ax.json'))) {
    const examples = train.map(({ input, expected }) => ({ customerMessage: input, ...form.fieldsOf(expected) }));
    const tasks = new Map(train.map((task) => [task.input, task]));
    const metric = ({ prediction, example }) =>
      Number(score(form.answerOf(prediction), tasks.get(example.customerMessage)));
    const { optimizedProgram } = await optimize(program, examples.slice(-TRAINING_ROWS), metric, {
      ...{ studentAI: ai, teacherAI: ai, seed: 1, minibatch: true, bootstrap: true },
      validationExamples: examples.slice(0, VALIDATION_ROWS),
      maxMetricCalls: Math.floor(METRIC_SHARE * maxModelCalls),
    });
    writeFileSync(
      file('ax.json'),
      JSON.stringify({ calls: meter.calls, program: axSerializeOptimizedProgram(optimizedProgram) }),
    );
  }
  const saved = JSON.parse(readFileSync(file('ax.json'), 'utf8'));
  program.applyOptimization(axDeserializeOptimizedProgram(saved.program));
  meter.most = Infinity;
  // Ax throws once its retries have given no valid reply, which counts as a wrong answer.
  const answer = ({ input }) => program.forward(ai, { customerMessage: input }).then(form.answerOf, () => '');
  return { calls: saved.calls, answer };
}
