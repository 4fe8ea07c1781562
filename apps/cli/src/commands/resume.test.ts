import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { calling, project } from '../../test/project.js';

test('an approval inside a peer inside a parallel plan step pauses, and a new process resumes it', async () => {
  const ask = (id) => ({ id, description: id, tool: 'agent__cashier', arguments: { message: `Pay ${id}` } });
  const steps = [ask('rent'), ask('fine'), { id: 'note', description: 'note', tool: 'echo', arguments: { text: 'n' } }];
  let asked = 0;
  const { cli, json, paid, server } = await project(
    ({ text, results }) => {
      if (text.includes('PLAN')) return JSON.stringify({ steps });
      if (!text.includes('You pay.')) return 'Settled.';
      // Asked again, this model would choose another sum.
      return results[0] ?? { calls: [['pay', { what: /Pay (\w+)/.exec(text)[1], sum: ++asked }]] };
    },
    { agents: ['cashier'], reasoning: { strategy: 'plan_execute', options: { prompts: { plan: 'PLAN' } } } },
    { cashier: { system_prompt: 'You pay.' } },
  );

  const { status, runId, pending } = await json('run', '.', 'Settle up');
  const [rent, fine] = ['rent', 'fine'].map((what) => pending.find(({ input }) => input.what === what));
  expect([status, pending.length, paid()]).toEqual(['paused', 2, []]);
  expect(rent.scope).toContain('agent__cashier');
  expect((await cli(['runs', 'show', runId])).stdout).toContain(`Waiting for approval: ${rent.id}`);
  expect((await cli(['resume', runId, '--approve', 'nothing'])).code).toBe(2);

  expect((await json('resume', runId, '--approve', rent.id)).pending).toEqual([fine]);
  expect(paid()).toEqual([rent.input]);
  expect(await cli(['resume', runId, '--deny', 'all'])).toMatchObject({ code: 0, stdout: 'Settled.\n' });
  expect([paid(), asked, server.requests.length]).toEqual([[rent.input], 2, 6]);

  const { audit } = await json('runs', 'show', runId);
  const payments = audit.filter(({ name }) => name === 'pay').map(({ input, status }) => [input.what, status]);
  expect(Object.fromEntries(payments)).toEqual({ rent: 'ok', fine: 'denied' });
  expect(await json('replay', runId)).toMatchObject({ answer: 'Settled.', replayed: true });
});

test('an agent file that has moved is named with --agent, and an ended run is only replayed', async () => {
  const { cli, dir, paid } = await project(calling('pay', { sum: 1 }));
  await cli(['run', '.', 'Pay']);
  renameSync(join(dir, 'SOUL.yaml'), join(dir, 'moved.yaml'));
  expect(await cli(['resume', 'last'])).toMatchObject({ code: 2, stderr: expect.stringContaining('--agent') });
  const resume = () => cli(['resume', 'last', '--agent', 'moved.yaml', '--approve', 'all']);
  expect(await resume()).toMatchObject({ code: 0, stdout: 'paid\n' });
  expect(await resume()).toMatchObject({ code: 0, stderr: expect.stringContaining('this is a replay') });
  expect(paid()).toEqual([{ sum: 1 }]);
});
