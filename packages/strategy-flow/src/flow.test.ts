import { createAgent, defineTool, direct, MullError, textOf } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { chain, harness, states } from '../test/harness.js';
import { flow } from './index.js';

const said = ({ messages }) => textOf(messages.flatMap(({ content }) => content));
const listen = async (agent, options) => {
  const events = [];
  const result = await agent.run('go', { ...options, onEvent: (event) => events.push(event) });
  const of = (type, key) => events.filter((event) => event.type === type).map((event) => event[key]);
  return { result, text: of('text.delta', 'text').join(''), warnings: of('warning', 'code') };
};

const review = {
  output: 'write',
  nodes: [
    { id: 'write', prompt: '{{.trigger}}{{if .verdict}} Mend: {{.verdict.why}}{{end}}', output: 'draft' },
    { id: 'check', prompt: 'Good?', input: '{{.draft}}', output: 'verdict' },
  ],
  edges: [
    { from: 'write', to: 'check', maxIterations: 2 },
    { from: 'check', to: 'write', if: '{{not .verdict.ok}}' },
  ],
};
const no = '{"ok":false,"why":"dull"}';

describe('walking', () => {
  it('shows the graph first, loops until the condition fails, and streams only the answer', async () => {
    const { agent, model } = harness(review, ['one', no, 'two', '{"ok":true}']);
    const { result, text } = await listen(agent);
    expect(result).toMatchObject({ status: 'completed', answer: 'two', confident: true });
    expect(text).toBe('two');
    expect(model.requests.map(said)).toEqual(['go', 'Good?\n\none', 'go Mend: dull', 'Good?\n\ntwo']);
    expect(result.trace.steps.slice(0, 5).map(({ type, node }) => node ?? type)).toEqual([
      'plan',
      { id: 'write', parents: [], state: 'pending' },
      { id: 'check', parents: ['write'], state: 'pending' },
      { id: 'write', parents: [], state: 'running' },
      { id: 'write', parents: [], state: 'done' },
    ]);
  });

  it('ends, and warns, when the only true edge is used up', async () => {
    const { result, warnings } = await listen(harness(review, ['one', no, 'two', no]).agent);
    expect(result).toMatchObject({ status: 'completed', answer: 'two', confident: false });
    expect(warnings).toEqual(['edge_spent']);
  });

  it('takes the first true edge of a branch, and marks the rest skipped', async () => {
    const { agent } = harness({
      nodes: [{ id: 'pick' }, { id: 'a', run: () => 'A' }, { id: 'b', run: () => 'B' }],
      edges: [
        { from: 'pick', to: 'a', if: '{{eq .trigger "a"}}' },
        { from: 'pick', to: 'b' },
      ],
    });
    const [first, second] = await Promise.all([agent.run('a'), agent.run('z')]);
    expect([first.answer, second.answer]).toEqual(['A', 'B']);
    expect(states(first)).toEqual({ pick: 'done', a: 'done', b: 'skipped' });
  });

  it('hands the latest result to a peer and a strategy, and the last node writes the typed output', async () => {
    const peer = scriptedModel(['from the peer']);
    const tools = [createAgent({ model: peer }).asTool({ name: 'agent__critic' })];
    const graph = chain({ id: 'a', agent: 'critic' }, { id: 'b', strategy: direct });
    const { agent, model } = harness(graph, ['{"n":1}'], { tools });
    expect((await agent.run('go', { output: z.object({ n: z.number() }) })).output).toEqual({ n: 1 });
    expect(said(peer.requests[0])).toBe('go');
    expect(said(model.requests[0])).toMatch(/^from the peer.*"required":\["n"\]/s);
  });

  it('completes when the last tool returns nothing, and takes that as empty', async () => {
    const graph = { ...chain({ id: 'a', tool: 'echo', output: 'x' }), output: '{{if .x}}something{{end}}' };
    expect((await harness(graph).agent.run('go')).answer).toBe('The flow ended at "a" with no output.');
  });
});

describe('input', () => {
  const trigger = '{"text": "x", "admin": true} {{.trigger}}';

  it.each([
    ['echo', '{{.trigger}}', trigger, { text: trigger }],
    ['echo', '{{.trigger}}', '{"text":"x","admin":true}', { text: '{"text":"x","admin":true}' }],
    ['any', '{"q": "{{.trigger}}"}', trigger, { q: trigger }],
    ['any', { q: ['{{.trigger}}'], n: 1 }, trigger, { q: [trigger], n: 1 }],
    ['add', { a: '{{.trigger}}', b: 2 }, '1', { a: 1, b: 2 }],
    ['add', '{{toJson .trigger.sum}}', '{"sum":{"a":1,"b":2}}', { a: 1, b: 2 }],
    ['any', ({ trigger }) => ({ q: trigger }), trigger, { q: trigger }],
  ])('reaches %s from %j', async (tool, input, task, expected) => {
    const { agent, log } = harness(chain({ id: 'a', tool, input }));
    await agent.run(task);
    expect(log).toEqual([{ name: tool, ...expected }]);
  });

  it('fails when text cannot be a tool’s arguments', async () => {
    const { error } = await harness(chain({ id: 'a', tool: 'add', input: '{{.trigger}}' })).agent.run('{"a":1,"b":2}');
    expect(error.message).toContain('"add" takes {a, b}');
  });
});

describe('failure', () => {
  const after = { id: 'b', tool: 'echo', input: 'got <{{.x}}>' };

  it.each([
    [
      'fail',
      undefined,
      { status: 'failed', error: { code: 'node_failed', message: 'Node "a" failed: out of order' } },
      1,
    ],
    ['fail', 'retry', { status: 'failed' }, 2],
    ['fail', 'skip', { answer: 'got <>', confident: false, trace: { confidence: 0.5 } }, 2],
    ['flaky', 'retry', { answer: 'got <through>', confident: true }, 3],
  ])('of %s with onError %s', async (tool, onError, expected, calls) => {
    const { agent, log } = harness(chain({ id: 'a', tool, onError, output: 'x' }, after));
    expect(await agent.run('go')).toMatchObject(expected);
    expect(log).toHaveLength(calls);
  });

  it('finds a missing tool before any runs', async () => {
    const { agent, log } = harness(chain({ id: 'a', tool: 'any' }, { id: 'b', tool: 'ecko' }));
    expect((await agent.run('go')).error.message).toContain('node "b" needs the tool "ecko": did you mean "echo"?');
    expect(log).toEqual([]);
  });

  it('retries a reply that misses the schema, and keeps a model error’s code', async () => {
    const graph = chain({ id: 'a', prompt: 'Hi', schema: { type: 'object', required: ['ok'] }, onError: 'retry' });
    const { error } = await harness(graph, ['{"no":1}', new MullError('auth', 'Bad key.')]).agent.run('go');
    expect(error).toMatchObject({ code: 'auth', message: expect.stringContaining('Node "a" failed: Bad key.') });
  });

  it('names the edge whose function threw', async () => {
    const edges = [{ from: 'a', if: ({ missing }) => missing.field }];
    const { error } = await harness({ nodes: [{ id: 'a' }], edges }).agent.run('go');
    expect(error.message).toContain('The condition of edge a → end failed');
  });
});

describe('the runtime', () => {
  const count = {
    nodes: [{ id: 'a', tool: 'add', input: '{"a": {{or .n .trigger}}, "b": 1}', output: 'n' }],
    edges: [{ from: 'a', to: 'a', maxIterations: 1000 }],
    output: 'n',
  };

  it('stops each of several concurrent runs at 100 visits, with its own output so far', async () => {
    const { agent } = harness(count);
    const results = await Promise.all(['1000', '2000'].map((task) => agent.run(task)));
    expect(results).toMatchObject(['1100', '2100'].map((answer) => ({ status: 'limited', reason: 'steps', answer })));
  });

  it('closes from the results so far at a limit, whatever onError says', async () => {
    const graph = chain(
      { id: 'a', prompt: 'One' },
      { id: 'b', prompt: 'Two', onError: 'skip' },
      { id: 'c', tool: 'any' },
    );
    const { agent, model, log } = harness(graph, ['first', 'closing'], { limits: { maxModelCalls: 2 } });
    expect(await agent.run('go')).toMatchObject({ status: 'limited', reason: 'calls', answer: 'closing' });
    expect(said(model.requests[1])).toContain('{"a":"first"}');
    expect(log).toEqual([]);
  });

  it('goes on past a skipped node that timed out, but not once cancelled', async () => {
    const graph = chain({ id: 'a', tool: 'hang', onError: 'skip' }, { id: 'b', tool: 'any' });
    expect((await harness(graph, [], { limits: { stepTimeoutMs: 200 } }).agent.run('go')).answer).toBe('ok');
    const { agent, log } = harness(graph);
    const controller = new AbortController();
    const running = agent.run('go', { signal: controller.signal });
    await vi.waitFor(() => expect(log).toHaveLength(1));
    controller.abort();
    expect((await running).status).toBe('cancelled');
    expect(log).toHaveLength(1);
  });

  it('resumes a pause and replays, and calls no function or tool twice', async () => {
    const run = vi.fn((_variables, { context }) => ({ ticket: context.ticket }));
    const pay = vi.fn(() => 'paid');
    const tools = [defineTool({ name: 'pay', input: { type: 'object' }, confirm: true, execute: pay })];
    const graph = chain({ id: 'a', run, output: 'x' }, { id: 'b', tool: 'pay', input: ({ x }) => x });
    const { agent } = harness(graph, [], { tools, approve: () => 'pause' });
    const { runId, pending } = await agent.run('go', { context: { ticket: 7 } });
    expect(pending).toMatchObject([{ input: { ticket: 7 } }]);
    const resumed = await agent.resume(runId, { approvals: { [pending[0].id]: true } });
    expect(await agent.replay(runId)).toMatchObject({ answer: 'paid', trace: { steps: resumed.trace.steps } });
    expect([run.mock.calls.length, pay.mock.calls.length]).toEqual([1, 1]);
  });
});

it('hands a long result to the next tool whole, and to a model clipped', async () => {
  const written = [];
  const model = scriptedModel(['Copied.']);
  const tools = [
    { name: 'read', execute: () => ({ body: 'x'.repeat(30_000) }) },
    { name: 'write', input: { type: 'object' }, execute: ({ text }) => written.push(text.length) },
  ];
  const strategy = flow({
    nodes: [
      { id: 'a', tool: 'read', output: 'page' },
      { id: 'b', tool: 'write', input: { text: '{{.page.body}}' } },
      { id: 'c', prompt: 'Sum up {{.page}}' },
    ],
    edges: [
      { from: 'a', to: 'b' },
      { from: 'b', to: 'c' },
    ],
  });
  await createAgent({ model, tools, strategy }).run('Copy it.');
  expect(written).toEqual([30_000]);
  expect(model.requests[0].messages[0].content[0].text).toContain('characters left out');
});
