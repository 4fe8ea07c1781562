import { expect, test } from 'vitest';
import { providerName } from './provider-names.js';

test.each([
  ['openai', 'openai'],
  ['openai-compatible@api.groq.com', 'groq'],
  ['openai-compatible+mistral@127.0.0.1:4000', 'mistral_ai'],
  ['openai-compatible@r.openai.azure.com', 'azure.ai.openai'],
  ['openai-compatible@generativelanguage.googleapis.com', 'gcp.gemini'],
  ['openai-compatible@api.x.ai', 'x_ai'],
  ['anthropic.messages', 'anthropic'],
  ['openai-compatible@127.0.0.1:8080', 'openai-compatible@127.0.0.1:8080'],
])('%s is reported as %s', (provider, name) => {
  expect(providerName(provider)).toBe(name);
});
