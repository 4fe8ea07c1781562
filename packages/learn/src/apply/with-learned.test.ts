import { readFileSync } from 'node:fs';
import { createAgent, defineTool } from '@mull/core';
import { expect, it } from 'vitest';
import { sorter, tickets } from '../../test/tickets.js';
import { formatLearned, learn, withLearned } from '../index.js';

const STORED = readFileSync(new URL('../../fixtures/learned-1.json', import.meta.url), 'utf8');

it('opens format 1, and writes it back as it was', async () => {
  const learned = JSON.parse(STORED);
  expect((await createAgent(withLearned({ model: sorter() }, learned)).run('My password')).answer).toBe('tier1');
  expect(formatLearned(learned)).toBe(STORED);
});

it('names a model or a tool that has changed', async () => {
  const tool = (name, description = 'Looks.') => defineTool({ name, description, readOnly: true, execute() {} });
  const agent = { model: sorter(), tools: [tool('kept'), tool('edited'), tool('dropped')] };
  const learned = await learn({ agent, tasks: tickets(12) });
  const warningsFor = (other) => {
    const warnings = [];
    withLearned(other, learned, { onWarning: (message) => warnings.push(message.split(', so')[0]) });
    return warnings;
  };
  expect(warningsFor(agent)).toEqual([]);
  expect(
    warningsFor({
      model: { ...agent.model, id: 'next' },
      tools: [tool('kept'), tool('edited', 'Finds.'), tool('added')],
    }),
  ).toEqual([
    expect.stringMatching(/^The model is \w+\/next, but was \w+\/scripted$/),
    'The tool "dropped" is gone',
    'The tool "edited" has changed',
    'The tool "added" is new',
  ]);
});

it.each([
  [{ format: undefined }, 'has no "format"'],
  [{ version: 2 }, 'has version 2, but this release reads 1'],
  [{ instruction: 'Be brief.' }, 'did you mean "instructions"?'],
  [{ examples: { count: 3 } }, 'items is null, but must be an array'],
])('refuses a file with %j', (edit, message) => {
  expect(() => withLearned({ model: sorter() }, { ...JSON.parse(STORED), ...edit })).toThrow(message);
});
