import OpenAI from 'openai-6';
import { expect, test, vi } from 'vitest';
import { connect, generate, KEY } from '../../../test/providers/adapters.js';
import { contract } from '../../../test/providers/contract.js';

vi.mock('openai', () => import('openai-6'));

test('the adapters here run on version 6 of the SDK', async () => {
  const { model, requests } = await connect('chat');
  await generate(model);
  expect(requests[0].headers['user-agent']).toMatch(/ 6\.\d+\.\d+$/);
});

contract('chat', (baseURL) => new OpenAI({ baseURL, apiKey: KEY }));
contract('responses', (baseURL) => new OpenAI({ baseURL, apiKey: KEY }));
