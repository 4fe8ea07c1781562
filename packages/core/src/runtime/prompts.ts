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
};
