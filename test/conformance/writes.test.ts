import { createAgent, defineStrategy, direct, memoryJournal, textOf } from '@mull/core';
import { route } from '@mull/router';
import { bestOf } from '@mull/strategy-best-of';
import { code } from '@mull/strategy-code';
import { flow } from '@mull/strategy-flow';
import { planExecute } from '@mull/strategy-plan-execute';
import { react } from '@mull/strategy-react';
import { scriptedModel } from '@mull/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const SEEDED = { seed: 20270101, numRuns: Number(process.env.PROPERTY_RUNS ?? 40) };
const BILLS = [1, 2, 3, 4];
const MAX_RESUMES = 30;

/** A third party's strategy, with no thought for writes. */
const thrice = defineStrategy({
  name: 'thrice',
  async reason(task, context) {
    await context.run(direct, task);
    await context.run(direct, task);
    return context.run(direct, task);
  },
});
const classifier = { classify: () => ({ complexity: 'complex', reason: 'Always.', score: 1 }) };
const STRATEGIES = {
  react: react(),
  thrice,
  router: route({ classifier }),
  'plan-execute': planExecute(),
  code: code(),
  'best-of': bestOf({ attempts: [code()] }),
};

const PROGRAM = `for (const bill of [${BILLS}]) {
  for (let tries = 0; tries < 2; tries++) try { await pay({ bill }); break; } catch {}
}
return 'Paid.';`;

/** Pays every bill that its own conversation has not, whatever it is told of other attempts. */
function reply({ instructions = '', messages, tools, toolChoice, output }, together) {
  const pay = (bill) => ({ name: 'pay', input: { bill } });
  if (output?.properties?.steps)
    return JSON.stringify({
      steps: BILLS.map((bill) => ({ id: `s${bill}`, description: 'Pay.', tool: 'pay', arguments: { bill } })),
    });
  if (!tools.length)
    return `${instructions}${textOf(messages[0].content)}`.includes('```js') ? `\`\`\`js\n${PROGRAM}\n\`\`\`` : 'Done.';
  const left = BILLS.slice(messages.flatMap(({ content }) => content).filter(({ type }) => type === 'call').length);
  return left.length && toolChoice !== 'none' ? { calls: left.slice(0, together ? undefined : 1).map(pay) } : 'Done.';
}

const some = (max) => fc.uniqueArray(fc.integer({ min: 1, max }), { maxLength: 2 });
const world = fc.record({
  review: fc.boolean(),
  together: fc.boolean(),
  /** Bills whose first payment throws, and bills that the person will not have paid. */
  failing: some(BILLS.length),
  denied: some(BILLS.length),
  /** The model calls that fail, and the journal entries in place of which the process dies. */
  outages: some(8),
  crashes: some(40),
  /** The strategy's version is raised after each stop. */
  upgrades: fc.boolean(),
});

async function live(strategy, { review, together, failing, denied, outages, crashes, upgrades }) {
  const [journal, saw, approved, left] = [memoryJournal(), [], new Set(), new Set(crashes)];
  let [requests, appended] = [0, 0];
  const execute = ({ bill }) => {
    const fails = failing.includes(bill) && !saw.some((each) => each.bill === bill);
    saw.push({ bill, status: fails ? 'failed' : 'done', approved: approved.has(bill) });
    if (fails) throw new Error('The bank is busy.');
    return `receipt ${bill}`;
  };
  const input = { type: 'object', properties: { bill: { type: 'number' } }, required: ['bill'] };
  const tools = [{ name: 'pay', input, readOnly: false, confirm: !review, execute }];
  const model = scriptedModel((request) =>
    outages.includes(++requests) ? new Error('Down.') : reply(request, together),
  );
  const append = (runId, at, entry) => {
    if (at && left.delete(++appended)) throw new Error('killed');
    journal.append(runId, at, entry);
  };
  const agent = (version) => {
    const upgraded = Object.create(strategy, { version: { value: `9.0.${upgrades ? version : 0}` } });
    return createAgent({
      model,
      strategy: upgraded,
      tools,
      review,
      approve: () => 'pause',
      journal: { ...journal, append },
    });
  };

  let result = await agent(0).run('Pay the bills.');
  for (let resumes = 1; result.pending || result.error; resumes++) {
    if (resumes > MAX_RESUMES || result.error?.code === 'replay_diverged') throw new Error(result.trace.conclusion);
    // A person pays no bill twice, and says no to any that may have been paid.
    const agrees = ({ input: { bill }, why }) => !denied.includes(bill) && !/twice/.test(why);
    for (const call of result.pending ?? []) if (agrees(call)) approved.add(call.input.bill);
    const approvals = Object.fromEntries((result.pending ?? []).map((call) => [call.id, agrees(call)]));
    result = await agent(resumes).resume(result.runId, { approvals, retry: true });
  }
  return { saw, result };
}

test.each(Object.keys(STRATEGIES))(
  'under %s, no write runs twice or unapproved, and changes is what the tool saw',
  { timeout: 180_000 },
  (name) =>
    fc.assert(
      fc.asyncProperty(world, async (given) => {
        const { saw, result } = await live(STRATEGIES[name], given);
        for (const bill of BILLS) {
          const calls = saw.filter((each) => each.bill === bill);
          expect(calls.filter(({ status }) => status === 'done').length, `bill ${bill} was paid`).toBeLessThan(2);
          expect(
            calls.every(({ approved }) => approved),
            `bill ${bill} was approved`,
          ).toBe(true);
          // Each call that a crash hid may or may not have reached the tool. Every other is listed as it ended.
          const listed = (status) =>
            result.changes.filter((each) => each.input.bill === bill && each.status === status).length;
          const hidden = ['done', 'failed'].map(
            (status) => calls.filter((each) => each.status === status).length - listed(status),
          );
          expect(Math.min(...hidden), `bill ${bill} is listed too often`).toBeGreaterThanOrEqual(0);
          expect(hidden[0] + hidden[1], `bill ${bill} is not listed`).toBeLessThanOrEqual(listed('unknown'));
          if (listed('unknown') || (listed('failed') && !listed('done'))) expect(result.confident).toBe(false);
        }
      }),
      SEEDED,
    ),
);

const MKDIR = { tool: 'mkdir', input: { name: 'paid' } };
const MOVE = { tool: 'move', input: { to: '{{.a.id}}' } };
const LOG = { tool: 'log', input: {} };
const steps = [MKDIR, { ...MOVE, input: { to: '{{a.output.id}}' } }, LOG].map(({ tool, input }, at) => ({
  ...{ id: 'abc'[at], description: tool, tool, arguments: input, depends_on: at === 1 ? ['a'] : [] },
}));
const nodes = [MKDIR, MOVE, LOG].map((node, at) => ({ ...node, id: 'abc'[at], output: 'abc'[at] }));

test.each([
  [
    'flow',
    flow({
      nodes,
      edges: [
        { from: 'a', to: 'b' },
        { from: 'b', to: 'c' },
      ],
    }),
  ],
  ['plan-execute', planExecute({ maxReplans: 0 })],
])('%s plans with a field of a held result, and goes on without a dropped write', async (_name, strategy) => {
  const run = async (approve) => {
    const ran = [];
    const tools = ['mkdir', 'move', 'log'].map((name) => ({
      ...{ name, readOnly: false, input: { type: 'object' } },
      execute: ({ to = '' }) => ran.push(`${name}${to}`) && { id: 7 },
    }));
    const model = scriptedModel(({ output }) => (output ? JSON.stringify({ steps }) : 'Done.'));
    await createAgent({ model, strategy, tools, review: true, approve }).run('File it.');
    return ran.sort();
  };
  const asked = [];
  expect(await run(({ input }) => asked.push(input) > 0)).toEqual(['log', 'mkdir', 'move7']);
  expect(asked).toContainEqual({ to: '[the result of step 1.id]' });
  expect(await run(({ name }) => name !== 'mkdir')).toEqual(['log']);
});
