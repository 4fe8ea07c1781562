import { readFileSync } from 'node:fs';
import { assertReplays } from '@mull/testing';
import { expect, test } from 'vitest';

test('a run that the store exported in format 1 replays as a test', async () => {
  const text = readFileSync(new URL('../../packages/store-sqlite/fixtures/run-v1.json', import.meta.url), 'utf8');
  const result = await assertReplays(text);
  expect(result).toMatchObject({ status: 'completed', replayed: true, usage: { totalTokens: 45 } });
});
