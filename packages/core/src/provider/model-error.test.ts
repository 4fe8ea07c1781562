import { expect, test } from 'vitest';
import { modelError } from './model-error.js';

const failure = (status, message, body?) => modelError({ source: 'It', status, message, body });

test.each([
  [413, 'rate_limit_exceeded: Request too large for model on tokens per minute (TPM): Limit 8000'],
  [429, 'Request too large for gpt-4o on tokens per min (TPM): Limit 30000, Requested 42389.'],
  [400, "This model's maximum prompt length is 131072 but the request contains 537812 tokens"],
  [400, 'The number of tokens to keep from the initial prompt is greater than the context length'],
  [400, 'Input is too long for requested model.'],
  [400, 'Your request exceeded model token limit: 262144 (requested: 300000)'],
  [400, 'Range of input length should be [1, 129024]'],
  [400, 'prompt token count of 9000 exceeds the limit of 8000'],
  [400, 'invalid params, context window exceeds limit'],
  [400, 'input length and `max_tokens` exceed context limit'],
  [500, 'Context size has been exceeded.'],
  [422, '`inputs` tokens + `max_new_tokens` must be <= 4096'],
])('%i %s is an overflow', (status, message) => {
  expect(failure(status, message).code).toBe('context_overflow');
});

test.each([
  [429, 'Too many tokens, please wait before trying again.', 'rate_limited'],
  [500, 'context deadline exceeded', 'server_error'],
  [404, "No endpoints found that support the provided 'tool_choice' value.", 'forced_choice'],
])('%i %s is %s', (status, message, code) => {
  expect(failure(status, message).code).toBe(code);
});

test.each([
  [[{ error: { message: 'Why' } }]],
  [{ detail: [{ msg: 'Why' }] }],
  [{ error: { message: 'Failed', metadata: { raw: '{"error":{"message":"Why"}}' } } }],
  [JSON.stringify({ error: JSON.stringify({ error: { message: 'Why' } }) })],
])('finds the reason in %j', (body) => {
  expect(failure(400, 'Failed', body).message).toContain('(Failed: Why)');
});

test.each([
  [{ details: [{ retryDelay: '4s' }] }, 4000],
  ['Please try again in 1m2.5s.', 62_500],
  ['Please try again in 350ms.', 350],
  ['Please retry after 20 seconds.', 20_000],
  ['Please try again in a while.', undefined],
])('reads the wait in %j', (body, ms) => {
  expect(failure(429, 'Slow down', body).retryAfterMs).toBe(ms);
});
