import { type ChosenExample, checkOptions, defineStrategy, type Json, MullError, type Strategy } from '@mull/core';
import { closedObject, normalizeAnswer, readAnswer } from '@mull/core/strategy';
import { ask } from './ask.js';
import { CLASSIFY_PROMPTS } from './prompts.js';

export interface ClassifyOptions {
  /** Skip the model when the nearest label is this many times as near as the next. Needs `examples.perAnswer`. */
  minLead?: number;
  prompts?: Partial<typeof CLASSIFY_PROMPTS>;
}

/** A text that shares little with any example can lead by a wide ratio on one stray word. */
const MIN_SIMILARITY = 0.25;

const textOfLabel = (label: Json | undefined) => (typeof label === 'string' ? label : JSON.stringify(label));

/** How many times as near the nearest label is as the next, or 0 if the examples do not say. */
export function leadOf(examples: readonly ChosenExample[]): number {
  const { answer, similarity = 0 } = examples.at(-1) ?? {};
  const next = examples.findLast((example) => example.answer !== answer)?.similarity;
  return next === undefined || similarity < MIN_SIMILARITY ? 0 : similarity / next;
}

/** Answers with one of the labels of the run's examples, in one call. It uses no tools. */
export function classify<C = unknown>(options: ClassifyOptions = {}): Strategy<C> {
  checkOptions('classify', options, { minLead: 'positive', prompts: 'object' });
  checkOptions('classify: prompts', options.prompts ?? {}, {
    instructions: 'string',
    examples: 'string',
    text: 'string',
  });
  const prompts = { ...CLASSIFY_PROMPTS, ...options.prompts };
  return defineStrategy<C>({
    name: 'classify',
    version: '1.0.0',
    config: JSON.parse(JSON.stringify(options)),
    async reason(task, context) {
      const inputs = new Map<string, string[]>();
      for (const { input, answer } of context.examples.toReversed()) {
        if (answer !== undefined) inputs.set(textOfLabel(answer), [...(inputs.get(textOfLabel(answer)) ?? []), input]);
      }
      const labels = [...inputs.keys()];
      const [nearest] = labels;
      if (nearest === undefined) throw new MullError('bad_config', 'classify has no labels: give the agent examples.');
      // Nearness knows nothing of an earlier turn or of an attached file.
      const textAlone = !context.history.length && task.every(({ type }) => type === 'text');
      if (textAlone && options.minLead && leadOf(context.examples) >= options.minLead) {
        context.step({ type: 'answer', content: nearest, description: 'The nearest examples settle it.' });
        return nearest;
      }
      const listed = [...inputs].map(
        ([label, texts]) => `${label}: ${texts.map((text) => JSON.stringify(text)).join(', ')}`,
      );
      const { text, value } = await ask(task, context, {
        constant: [prompts.instructions],
        shown: [[prompts.examples, ...listed].join('\n')],
        label: prompts.text,
        output: closedObject({ label: { type: 'string', enum: labels } }),
      });
      const said = String(value?.label ?? readAnswer(text));
      const answer =
        labels.find((label) => label === said) ??
        labels.find((label) => normalizeAnswer(label) === normalizeAnswer(said));
      context.step({ type: 'answer', content: answer ?? said });
      return answer ?? { answer: said, confident: false };
    },
  });
}
