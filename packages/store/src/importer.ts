import { createAgent, defineStrategy, type Model, MullError } from '@mull/core';
import { NOTES } from './prompts.js';

const NO_MODEL: Model = {
  contract: 1,
  provider: 'none',
  id: 'none',
  capabilities: { tools: false, forcedToolChoice: false, thinking: false, outputWithTools: false },
  generate: () => Promise.reject(new MullError('bad_config', 'An import calls no model.')),
};

/** An agent whose run does nothing but hold its history, so that a session's next turn starts from that. */
export const importer = () =>
  createAgent({
    model: NO_MODEL,
    strategy: defineStrategy({
      name: 'import',
      reason: async (_task, { history }) => ({
        answer: history.at(-1)?.role === 'assistant' ? NOTES.imported : NOTES.noReply,
        messages: [...history],
      }),
    }),
  });
