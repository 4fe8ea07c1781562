import { expect, test } from 'vitest';
import { clerk, reviewed, site, until } from '../test/site.js';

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

test.each(['held open', 'paused'])(
  "an edit of a call that is %s goes back through the agent's own approve",
  async (how) => {
    const asked = [];
    const approve = ({ input }) => (asked.push(input.sum) && input.sum > 100 ? false : 'pause');
    const { agent, paid } = clerk({ approve });
    const { ann } = site(agent);
    for (const sum of ['9999', 50]) {
      const run_id = how === 'paused' ? (await ann.say('do pay')).run_id : await ann.begin('do pay');
      await waits(ann, run_id, 'pay');
      await ann.call('POST /chat/confirm', { run_id, call_id: 'pay', approved: true, input: { sum } });
      expect((await ann.end(run_id)).status).toBe('completed');
    }
    expect([asked, paid.map(({ sum }) => sum)]).toEqual([[5, 9999, 5, 50], [50]]);
  },
);

test.each([
  [() => false, undefined, []],
  [({ input }) => input.sum < 100, { sum: 9999 }, []],
  [() => 'pause', undefined, [5]],
])("a peer's own approve holds (%#)", async (approve, input, sums) => {
  const peer = clerk({ name: 'payer', approve });
  const turns = [{ calls: [{ name: 'payer', input: { message: 'do pay' } }] }, 'Done.'];
  const { ann } = site(clerk({ tools: [peer.agent.asTool()] }, turns).agent);
  const { run_id, pending = [] } = await ann.say('Pay.');
  for (const { id } of pending) await ann.call('POST /chat/confirm', { run_id, call_id: id, approved: true, input });
  expect([(await ann.end(run_id)).status, peer.paid.map(({ sum }) => sum)]).toEqual(['completed', sums]);
});

test.each(['run_id', 'session_id'])('a paused run is cancelled by its %s, and its call is withdrawn', async (key) => {
  const { agent, paid } = clerk();
  const { ann } = site(agent);
  const reply = await ann.say('do pay', 's');
  const { run_id } = reply;
  expect((await ann.call('POST /chat/cancel', { [key]: reply[key] })).http).toBe(200);
  expect(await ann.call(`GET /runs/${run_id}`)).toMatchObject({ result: { status: 'cancelled' }, pending: [] });
  expect((await ann.call('POST /chat/confirm', { run_id, call_id: 'pay', approved: true })).http).toBe(404);
  expect((await ann.call(`POST /runs/${run_id}/resume`, { approvals: { pay: true } })).http).toBe(404);
  expect(paid).toEqual([]);
});

test.each(['at once', 'one by one', 'on a stream'])(
  'a plan is reviewed %s, and its result lists the changes',
  async (how) => {
    const { agent, sent } = reviewed();
    const { ann } = site(agent);
    const run_id = how === 'on a stream' ? await ann.begin('Mail both.') : (await ann.say('Mail both.')).run_id;
    const pendingNow = async () => (await ann.call(`GET /runs/${run_id}`)).pending;
    await until(async () => (await pendingNow()).length === 2);
    const [first, second] = await pendingNow();
    expect([first.step, second.step, sent]).toEqual([1, 2, []]);
    const approvals = { [first.id]: { approved: false }, [second.id]: { approved: true, input: { to: 'Cy' } } };
    if (how === 'at once') await ann.call(`POST /runs/${run_id}/resume`, { approvals });
    for (const [call_id, decision] of how === 'at once' ? [] : Object.entries(approvals)) {
      expect((await ann.call('POST /chat/confirm', { run_id, call_id, ...decision })).http).toBe(200);
    }
    expect((await ann.end(run_id)).changes.map(({ status }) => status)).toEqual(['denied', 'done']);
    expect(sent).toEqual(['Cy']);
  },
);

test('/chat and the OpenAI endpoint give the changes', async () => {
  const { ann } = site(clerk({ approve: () => true }).agent);
  const changes = [{ name: 'pay', input: { sum: 5 }, status: 'done' }];
  expect(await ann.say('do pay')).toMatchObject({ changes });
  const messages = [{ role: 'user', content: 'do pay' }];
  expect(await ann.call('POST /v1/chat/completions', { model: 'clerk', messages })).toMatchObject({ changes });
});
