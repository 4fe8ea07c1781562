import { expect, test } from 'vitest';
import { call, harness, plan } from '../test/harness.js';

const first = call('s1', 'echo', { text: { city: 'Oslo' } });

async function run(...steps) {
  const { agent, log } = harness([plan(...steps), 'Done.']);
  const { trace } = await agent.run('Do it.');
  return { log, refusal: trace.steps.find(({ type }) => type === 'fallback')?.content };
}

test.each(['args', 'parameters', 'params', 'input', 'tool_input', 'Arguments'])(
  'reads arguments under %s',
  async (key) => {
    const { log } = await run({ id: 's1', description: 'Echo', tool_name: 'echo', [key]: { text: 'north' } });
    expect(log).toEqual([{ name: 'echo', text: 'north' }]);
  },
);

test('waits for dependencies under another name', async () => {
  const { log } = await run({ ...call('s2', 'echo', { text: 'b' }), dependencies: ['s1.output'] }, call('s1', 'fail'));
  expect(log).toEqual([{ name: 'fail' }]);
});

test.each([
  '{{s1.output.city}}',
  '{{s1.result.city}}',
  '{{ steps.s1.output.city }}',
  '{{s1.city}}',
  `$\{s1.output.city}`,
  '$s1.city',
  '{s1.output.city}',
  '<s1.result.city>',
  's1.output.city',
])('understands the reference %s', async (text) => {
  expect((await run(first, call('s2', 'echo', { text }))).log[1]).toEqual({ name: 'echo', text: 'Oslo' });
});

test.each([
  [call('s2', 'echo', { text: '<result of s1>' })],
  [call('s2', 'echo', { text: '#E1' })],
  [call('s2', 'echo', { text: { $ref: 's1' } })],
  [call('s2', 'echo', { text: '{{previous}}' })],
  [{ ...call('s2', 'echo'), with: { text: 'a' } }],
  [{ ...call('s2', 'double'), n: 2 }],
  [{ ...call('s2', 'echo', { text: 'a' }), args: { text: 'b' } }],
])('refuses %j before any tool runs', async (step) => {
  expect(await run(first, step)).toEqual({ log: [], refusal: expect.stringContaining('step "s2"') });
});

test('leaves alone text that only looks like a reference', async () => {
  const { log } = await run(call('1', 'echo', { text: 'It costs $1 or $2.' }), call('news', 'echo', { text: 'news' }));
  expect(log.map(({ text }) => text)).toEqual(['It costs $1 or $2.', 'news']);
});

test('hands a long result to the next tool whole, and to the model clipped', async () => {
  const tools = [{ name: 'read', execute: () => ({ body: 'x'.repeat(30_000) }) }];
  const steps = plan(call('s1', 'read'), call('s2', 'echo', { text: '{{s1.output.body}}' }));
  const { agent, log, model } = harness([steps, 'Done.'], {}, { tools });
  await agent.run('Copy it.');
  expect(log[0].text).toHaveLength(30_000);
  expect(JSON.stringify(model.requests[1].messages)).not.toContain('x'.repeat(20_000));
});
