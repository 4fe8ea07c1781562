import { scriptedModel } from '@mull/testing';
import { expect, onTestFinished, test } from 'vitest';
import { folder } from '../../test/folder.js';
import { loadAgent } from '../index.js';

const skill = (name) => `---\nname: ${name}\ndescription: Use for ${name}.\n---\nThe rules of ${name}.`;
const project = (skills, refunds = skill('refunds')) =>
  folder({
    'SOUL.yaml': { id: 'a', builtins: [], review: true, skills },
    'skills/refunds/SKILL.md': refunds,
    'skills/returns/SKILL.md': skill('returns'),
  });

test.each([
  [['refunds'], ['refunds']],
  ['all', ['refunds', 'returns']],
])('skills: %j gives the model those skills, and a body only when it asks', async (skills, offered) => {
  const model = scriptedModel([{ calls: [{ name: 'load_skill', input: { name: 'refunds' } }] }, 'Done.']);
  const { agent, close } = await loadAgent(project(skills), { model });
  onTestFinished(close);
  await agent.run('Refund me.');
  expect(model.requests[0].tools[0].input.properties.name.enum).toEqual(offered);
  expect(model.requests.map((request) => JSON.stringify(request).includes('The rules'))).toEqual([false, true]);
});

test('a skill that is missing, outside the folder or broken is an error', async () => {
  await expect(loadAgent(project(['refund']))).rejects.toThrow(/no skill "refund": did you mean "refunds"/);
  await expect(loadAgent(project(['../other']))).rejects.toThrow(/There is no skill/);
  await expect(loadAgent(project(['refunds'], 'No front matter.'))).rejects.toThrow(/SKILL\.md: It must start/);
});
