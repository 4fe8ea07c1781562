import { defineTool, type Tool } from '@mull/core';

/** Lets the model put a question to the user. The run pauses, and `resume` is given the reply as the call's result. */
export function askUser(): Tool<unknown, { question: string; choices?: string[] }> {
  return defineTool({
    name: 'ask_user',
    description: 'Asks the user for something that only they know, and gives their reply.',
    input: {
      type: 'object',
      properties: {
        question: { type: 'string', minLength: 1 },
        choices: { type: 'array', items: { type: 'string' }, maxItems: 20, description: 'Leave out for a free reply.' },
      },
      required: ['question'],
    },
    readOnly: true,
    external: true,
  });
}
