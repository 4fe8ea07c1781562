import { createAgent } from '@mull/core';
import { expect, it, onTestFinished } from 'vitest';
import { serve } from '../../../test/providers/wires.js';
import { chooseModel } from './models.js';

it.each(['openai-compatible', 'groq', 'together', 'vllm'])('takes %s, as agent files do', async (provider) => {
  const { baseURL, close } = await serve('chat', [{ text: 'Paris' }]);
  onTestFinished(close);
  const { answer } = await createAgent({ model: chooseModel(`${provider}:mock`, baseURL) }).run('Which city?');
  expect(answer).toBe('Paris');
});
