import { expect, test } from 'vitest';
import { project } from '../../test/project.js';

test('rules are set, compared, rolled back and locked, and reach the model', async () => {
  const { cli, json } = await project(({ text }) => text, { brain_memory: { procedural: { enabled: true } } });
  await cli(['rulebook', 'set', 'clerk'], { input: '- Be brief.' });
  await cli(['rulebook', 'set', 'SOUL.yaml'], { input: '- Be long.' });
  expect((await cli(['rulebook', 'diff', 'clerk'])).stdout).toContain('-- Be brief.\n+- Be long.');
  await cli(['rulebook', 'clerk', 'rollback', '1']);
  await cli(['rulebook', 'lock', 'clerk']);
  const refused = await cli(['rulebook', 'set', 'clerk'], { input: '- Other.' });
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('locked') });
  const history = await json('rulebook', 'history', 'clerk');
  expect(history.map(({ source }) => source)).toEqual(['manual', 'manual', 'rollback']);
  expect((await cli(['run', '.', 'Hi'])).stdout).toContain('- Be brief.');
});
