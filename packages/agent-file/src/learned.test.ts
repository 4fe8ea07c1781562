import { memoryJournal } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { expect, test } from 'vitest';
import { folder } from '../test/folder.js';
import { loadAgent, replayRun, validateAgent } from './index.js';

const items = [
  { input: 'My invoice', answer: 'finance' },
  { input: 'It crashes', answer: 'tier2' },
];
const LEARNED = {
  format: 'mull-learned',
  version: 1,
  strategy: 'classify',
  instructions: '- Be sure.',
  examples: { items },
};
const project = (learned, file = {}) =>
  folder({
    'SOUL.yaml': { id: 'a', builtins: [], system_prompt: 'Sort.', learned: 'learned.json', ...file },
    'learned.json': learned,
  });

test('a file gives its agent examples', async () => {
  const model = scriptedModel(() => 'finance');
  const { agent } = await loadAgent(folder({ 'SOUL.yaml': { id: 'a', examples: items, example_count: 1 } }), { model });
  await agent.run('An invoice');
  expect(model.requests[0].instructions).toMatch(/\n\nTask: "My invoice"\nAnswer: finance\n/);
  expect(model.requests[0].instructions).not.toContain('crashes');
});

test('a learned file sets the strategy under the limits as written, warns of a new model, and its runs replay', async () => {
  const [model, journal] = [scriptedModel(() => '{"label":"finance"}'), memoryJournal()];
  const dir = project({ ...LEARNED, madeFor: { model: 'ollama/old', tools: {} } });
  const { agent, strategy, warnings } = await loadAgent(dir, { model, journal });
  expect(strategy).toBe('classify');
  expect(agent.options.limits.stepTimeoutMs).toBeUndefined();
  expect(warnings).toMatchObject([{ key: 'learned', message: expect.stringContaining('but was ollama/old') }]);
  const { runId } = await agent.run('An invoice');
  expect(model.requests[0].instructions).toMatch(/^Sort\.\n\n- Be sure\./);
  expect((await replayRun(journal.read(runId))).answer).toBe('finance');
  expect((await loadAgent(dir, { model, learned: false })).strategy).toBe('direct');
});

test('a learned file may be saved as UTF-16', async () => {
  expect(await validateAgent(project(Buffer.from(`\ufeff${JSON.stringify(LEARNED)}`, 'utf16le')))).toEqual([]);
});

test.each([
  [LEARNED, { learned: 'other.json' }, 'make it with `mull learn`'],
  ['{"format":', {}, 'is not JSON'],
  [{ ...LEARNED, examples: { items: [{ input: 'a' }] } }, {}, 'examples[0] has no answer'],
  [{ ...LEARNED, strategy: 'gone' }, {}, 'There is no strategy "gone"'],
])('names what is wrong with %j', async (learned, file, message) => {
  expect(await validateAgent(project(learned, file))).toMatchObject([
    { severity: 'error', message: expect.stringContaining(message) },
  ]);
});
