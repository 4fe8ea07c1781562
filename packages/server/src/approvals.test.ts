import { expect, test } from 'vitest';
import { clerk, site, until } from '../test/site.js';

const payTwice = [1, 2].map((sum) => ({ calls: [{ name: 'pay', id: `pay${sum}`, input: { sum } }] }));
const statusOf = async (ann, id) => (await ann.call(`GET /runs/${id}`)).run.status;
const waits = (ann, id, call) => until(async () => (await ann.call(`GET /runs/${id}`)).pending[0]?.id === call);

test.each([
  ['/resume', (run_id, id) => [`POST /runs/${run_id}/resume`, { approvals: { [id]: true } }]],
  ['/confirm', (run_id, call_id) => ['POST /chat/confirm', { run_id, call_id, approved: true }]],
])('a run that is resumed by %s with no stream pauses again at its next approval', async (_name, request) => {
  const { agent, paid } = clerk({}, [...payTwice, 'Done.']);
  const { ann } = site(agent);
  const { run_id } = await ann.say('Pay.');
  await ann.call(...request(run_id, 'pay1'));
  await until(async () => paid.length && (await statusOf(ann, run_id)) === 'paused');
  await ann.call(...request(run_id, 'pay2'));
  expect([(await ann.end(run_id)).status, paid.length]).toEqual(['completed', 2]);
});

test('a call that is held open for a stream can be answered at /resume', async () => {
  const { agent, paid } = clerk();
  const { ann } = site(agent);
  const id = await ann.begin('do pay');
  await waits(ann, id, 'pay');
  expect((await ann.call(`POST /runs/${id}/resume`, { approvals: { pay: true } })).http).toBe(202);
  expect([(await ann.end(id)).status, paid.length]).toEqual(['completed', 1]);
});

test("the input guardrail checks a tool's result, an error and a reason, and the call goes on waiting", async () => {
  const { agent, lastSent } = clerk({ guardrails: { input: (text) => text.includes('4111') && 'No cards.' } });
  const { ann } = site(agent);
  const { run_id } = await ann.say('do locate pay');
  const live = await ann.begin('do pay');
  await waits(ann, live, 'pay');
  const refusals = [
    await ann.call(`POST /runs/${run_id}/resume`, { results: { locate: { card: '4111' } } }),
    await ann.call(`POST /runs/${run_id}/resume`, { errors: { locate: '4111' } }),
    await ann.call('POST /chat/confirm', { run_id, call_id: 'pay', approved: false, reason: '4111' }),
    await ann.call('POST /chat/confirm', { run_id: live, call_id: 'pay', approved: false, reason: '4111' }),
  ];
  expect(refusals).toEqual(Array(4).fill({ http: 400, error: { code: 'guardrail', message: 'No cards.' } }));
  expect([await statusOf(ann, run_id), lastSent().includes('4111')]).toEqual(['paused', false]);
});
