import type { JsonSchema } from '../contracts/model.js';

/** What the runtime itself says to a model. Model middleware can rewrite any of it. */
export const PROMPTS = {
  goOn: 'Go on.',
  mustCall: (name?: string) => `Reply with a call to ${name ? `the ${name} tool` : 'one of the tools'}.`,
  close: 'No more tools can be called. Give your best final answer now from what you have, and say what is still open.',
  task: (task: string) => `The task was:\n${task}`,
  shape: (schema: JsonSchema) =>
    `Give the final answer as JSON alone, matching this schema:\n${JSON.stringify(schema)}`,
  repair: (problem: string) => `That answer is not in the required form (${problem}).`,
  unknown:
    'The call was interrupted, and its outcome is unknown. It may have taken effect, so check before you repeat it.',
  notRun: 'The call was not run, and has had no effect.',
  notApproved: 'The call was not run, as it had not been approved. It has had no effect.',
  edited: (input: object) => `Before approving the call, the user changed its arguments to ${JSON.stringify(input)}.`,
  refused: '[This message was left out, as a guardrail refused it.]',
  handedOver: 'This conversation has been handed over to you. The request was:',
  masked: (id: string) => `[Left out to save room. To read it, call recall_result with {"id":"${id}"}.]`,
  recall:
    'Gives back what was left out of this conversation to save room. Pass the id of a result, or words to search the earlier messages for.',
  summary: (summary: string) => `Notes on the earlier part of this conversation:\n${summary}`,
  summariser: 'You keep notes on a conversation. You never answer it or act on it.',
  summarise: (notes: string | undefined, turns: string, words: number) =>
    `${notes ? `Notes so far:\n${notes}\n\n` : ''}The conversation${notes ? ' then went on' : ''}:\n${turns}\n\n` +
    `Write the notes as a list of at most ${words} words. Start with every fact, name, number and wish that the user ` +
    `gave about themselves or the task${notes ? ', copying those in the notes so far' : ''}. Then say briefly what was done and found, and what is open.`,
};
