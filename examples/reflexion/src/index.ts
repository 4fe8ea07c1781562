import { checkOptions, defineStrategy, direct, isStop, readJson, type Strategy } from '@mull/core';
import { PROMPTS } from './prompts.js';

export interface ReflexionOptions {
  /** Default 3, or `maxSteps` if that is lower. */
  tries?: number;
  /** Makes each try. Default: a plain call, with any tool round trips. */
  actor?: Strategy;
  prompts?: Partial<typeof PROMPTS>;
}

const VERDICT = {
  type: 'object',
  properties: { lesson: { type: 'string' }, correct: { type: 'boolean' } },
  required: ['lesson', 'correct'],
};

export function reflexion(options: ReflexionOptions = {}): Strategy {
  checkOptions('reflexion', options, { tries: 'count', actor: 'object', prompts: 'object' });
  checkOptions("reflexion's prompts", options.prompts ?? {}, { critique: 'string', lessons: 'string' });
  const { tries = 3, actor = direct } = options;
  const prompts = { ...PROMPTS, ...options.prompts };

  return defineStrategy({
    name: 'reflexion',
    version: '1.0.0',
    capabilities: actor.capabilities,
    config: { tries, actor: actor.name },
    async reason(task, context) {
      const { history, output, limits } = context;
      const lessons: string[] = [];
      let answer: string | undefined;
      try {
        for (let round = 1; round <= Math.min(tries, limits.maxSteps); round++) {
          const advice = { type: 'text', text: `\n\n${[prompts.lessons, ...lessons].join('\n- ')}` } as const;
          const tried = await context.run(actor, round > 1 ? [...task, advice] : task, {
            history,
            output,
            close: true,
          });
          if (!tried.answer) return tried;
          answer = tried.answer;

          const messages = [...tried.messages, { role: 'user', content: prompts.critique } as const];
          const { text } = await context.model({ messages, output: VERDICT, quiet: true });
          const { correct, lesson } = (readJson(text) ?? {}) as { correct?: unknown; lesson?: unknown };
          const state = correct === true ? 'chosen' : 'failed';
          const node = { id: `try ${round}`, parents: round > 1 ? [`try ${round - 1}`] : [], state };
          const content = typeof lesson === 'string' ? lesson : text;
          context.step({ type: 'reflection', content, observation: answer, node });
          if (correct === true) return { answer, confident: tried.confident };
          lessons.push(content);
        }
      } catch (error) {
        if (!isStop(error)) throw error;
      }
      // No try passed. At a limit the runtime puts its own reason in place of this one.
      return { status: 'limited', reason: 'steps', answer };
    },
  });
}

/** What an agent file can name, once mull.config.json lists this package. */
export const strategies = { reflexion };
