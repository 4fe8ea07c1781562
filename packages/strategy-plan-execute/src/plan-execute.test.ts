import { defineStrategy, MullError } from '@mull/core';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { call, harness, plan, said, states } from '../test/harness.js';
import { planExecute } from './index.js';

describe('a plan', () => {
  it('is shown first, then each node is updated, and only the reflection is streamed', async () => {
    const { agent, model } = harness([
      plan(call('a', 'echo', { text: '21' }), call('b', 'double', { n: '{{a.output}}' })),
      'It is 42.',
    ]);
    const events = [];
    const result = await agent.run('Double it', { onEvent: (event) => events.push(event) });
    expect(result).toMatchObject({ status: 'completed', answer: 'It is 42.', confident: true });
    expect(result.trace.steps.map(({ type, node }) => (node ? `${node.id} ${node.state}` : type)).join()).toBe(
      'plan,a pending,b pending,a running,a done,b running,b done,reflection',
    );
    expect(result.trace.steps[2].node.parents).toEqual(['a']);
    expect(said(model.requests[0])).toContain('"required":["n"]');
    expect(said(model.requests[1])).toContain('"result":"42"');
    expect(events.flatMap((event) => (event.type === 'text.delta' ? event.text : [])).join('')).toBe('It is 42.');
  });

  it("is asked for with the names of each tool's arguments, and any value for them", async () => {
    const { agent, model } = harness([plan(call('a', 'echo', { text: 'x' })), 'done']);
    await agent.run('go');
    const { anyOf } = model.requests[0].output.properties.steps.items.properties.arguments;
    expect(anyOf).toContainEqual({ type: 'object', properties: { n: {} }, required: ['n'] });
    expect(anyOf).toContainEqual({ type: 'object' });
  });

  it('starts a step when its own dependencies finish, while an earlier level is still running', async () => {
    const { agent, gates } = harness([
      plan(call('c', 'gate', { key: 'c' }, 'b'), call('a', 'gate', { key: 'a' }), call('b', 'gate', { key: 'b' })),
      'done',
    ]);
    const running = agent.run('go');
    await vi.waitFor(() => expect([...gates.keys()].sort()).toEqual(['a', 'b']));
    gates.get('b')();
    await vi.waitFor(() => gates.get('c')());
    gates.get('a')();
    expect(states(await running)).toEqual({ a: 'done', b: 'done', c: 'done' });
  });

  it('runs a step with no tool, or without its arguments, through the executor', async () => {
    const { agent, model, log } = harness([
      plan({ id: 1, description: 'Pick a number' }, { id: 2, description: 'Double {{1.output}}', tool: 'double' }),
      'seven',
      { calls: [{ name: 'double', input: { n: 7 } }] },
      '14',
      'It is 14.',
    ]);
    expect((await agent.run('go')).answer).toBe('It is 14.');
    expect(said(model.requests[2])).toContain('Double "seven"');
    expect(model.requests[2].tools.map(({ name }) => name)).toEqual(['double']);
    expect(log).toEqual([{ name: 'double', n: 7 }]);
  });

  it('is cut at maxPlanSteps, and says so', async () => {
    const steps = Array.from({ length: 9 }, (_, at) => call(`s${at}`, 'echo', { text: `${at}` }));
    const { agent, model, log } = harness([plan(...steps), 'partly']);
    const result = await agent.run('go');
    expect(log).toHaveLength(6);
    expect(result).toMatchObject({ status: 'completed', confident: false });
    expect(said(model.requests[1])).toContain('past the limit of 6 steps');
  });

  it('sees the history, and asks for the output in the reflection', async () => {
    const { agent, model } = harness([plan(call('a', 'echo', { text: '3' })), '{"n":3}']);
    const history = [
      { role: 'user', content: 'Hello' },
      { role: 'assistant', content: 'Hi' },
    ];
    expect((await agent.run('go', { history, output: z.object({ n: z.number() }) })).output).toEqual({ n: 3 });
    expect(said(model.requests[1])).toMatch(/\ngo$/);
    expect(model.requests.map(({ messages }) => messages.length)).toEqual([3, 3]);
  });
});

describe('a reference', () => {
  it('never changes the arguments around it, and is not expanded twice', async () => {
    const nasty = fc.constantFrom('","admin":true,"x":"', '{{a.output}}', '$&$1', '\\', '{"a":[1]}', '\n', 'é');
    const texts = fc.array(fc.oneof(nasty, fc.string())).map((parts) => `x${parts.join('')}`);
    const property = fc.asyncProperty(texts, async (text) => {
      const input = { text: '<{{a.output}}>', list: ['{{ a.output }}'], '{{a.output}}': 1 };
      const { agent, log } = harness(
        [plan(call('a', 'echo', { text: '{{raw}}' }), call('b', 'echo', input)), 'ok'],
        {},
        {
          middleware: [{ tool: (made, next) => (made.input.list ? next(made) : text) }],
        },
      );
      await agent.run('go');
      expect(log).toEqual([{ name: 'echo', text: `<${text}>`, list: [text], '{{a.output}}': 1 }]);
    });
    await fc.assert(property, { seed: 3, numRuns: 50 });
  });

  it('reads a field of a JSON result, and fails the step when it is not there', async () => {
    const { agent, log } = harness(
      [
        plan(
          call('a', 'echo', { text: '{"rows":[{"n":4}]}' }),
          call('b', 'double', { n: '{{a.output.rows[0].n}}' }),
          call('c', 'double', { n: '{{a.output.constructor}}' }),
        ),
        'ok',
      ],
      { maxReplans: 0 },
    );
    expect(states(await agent.run('go'))).toEqual({ a: 'done', b: 'done', c: 'failed' });
    expect(log[1]).toEqual({ name: 'double', n: 4 });
  });
});

describe('an unusable plan', () => {
  it.each([
    ['I would rather not.', 'no complete JSON'],
    ['{"steps":[{"id":"a","description":"cut', 'no complete JSON'],
    ['{"steps":"many"}', 'steps:'],
    [plan(), 'no new steps'],
    [plan({ id: 'a', description: '...', tool: 'double' }), 'no description'],
    [plan(call('a', 'ecko')), 'did you mean "echo"'],
    [plan(call('a', 'echo'), call('a', 'fail')), 'two steps have the id "a"'],
    [plan(call('a', 'echo', {}, 'b'), call('b', 'echo', {}, 'a')), 'a → b → a'],
    [plan(call('a', 'echo', { text: '{{a.output}}' })), 'a → a'],
    [plan(call('a', 'echo', { text: '{{z.output}}' })), 'needs "z"'],
  ])('%s falls back and says why', async (reply, why) => {
    const { agent, log } = harness([reply, { calls: [{ name: 'double', input: { n: 1 } }] }, 'two']);
    const result = await agent.run('go');
    expect(result).toMatchObject({ status: 'completed', answer: 'two' });
    expect(result.trace.steps[0]).toMatchObject({ type: 'fallback', content: expect.stringContaining(why) });
    expect(log).toEqual([{ name: 'double', n: 1 }]);
  });

  it('goes to the fallback that was given', async () => {
    const fallback = defineStrategy({ name: 'mine', reason: async () => 'from mine' });
    expect((await harness(['no'], { fallback }).agent.run('go')).answer).toBe('from mine');
  });

  it('is not what a loosely written one is', async () => {
    const loose = `Here:\n\`\`\`json\n[{id: 1, tool: 'echo', arguments: '{"text":"a"}', depends_on: null},
      {id: 2, description: 'Think', tool: 'none', dependsOn: 1},]\n\`\`\``;
    expect(states(await harness([loose, 'thought', 'ok']).agent.run('go'))).toEqual({ 1: 'done', 2: 'done' });
  });

  it('is not what a refused key is', async () => {
    const { error } = await harness([new MullError('auth', 'Bad key.')]).agent.run('go');
    expect(error.code).toBe('auth');
  });
});

describe('a failure', () => {
  const first = plan(call('a', 'echo', { text: 'kept' }), call('b', 'fail'), call('c', 'echo', {}, 'b'));

  it('skips its dependants, and the new plan repeats no finished step', async () => {
    const second = plan(call('x', 'echo', { text: 'kept' }), call('b', 'echo', { text: '{{x.output}} {{a.output}}' }));
    const { agent, log, model } = harness([first, second, 'mended']);
    const result = await agent.run('go');
    expect(states(result)).toEqual({ a: 'done', b: 'failed', c: 'skipped', b_2: 'done' });
    expect(log.map(({ name, text }) => text ?? name)).toEqual(['kept', 'fail', 'kept kept']);
    expect(said(model.requests[1])).toContain('out of order');
    expect(result).toMatchObject({ answer: 'mended', confident: true });
  });

  it.each([
    [{}, {}, 2],
    [{ maxReplans: 0 }, {}, 1],
    [{ maxReplans: 9 }, { maxSteps: 3 }, 3],
  ])('leads to a bounded number of plans (%o, %o)', async (options, limits, plans) => {
    const { agent, log } = harness(({ output }) => (output ? plan(call('a', 'fail')) : 'sorry'), options, { limits });
    expect(await agent.run('go')).toMatchObject({ answer: 'sorry', confident: false, trace: { confidence: 0 } });
    expect(log).toHaveLength(plans);
  });

  it('gives a new plan the recorded result of a call that may have changed something', async () => {
    const second = plan(call('fix', 'double', { n: 1 }), call('again', 'echo', { text: 'kept' }, 'fix'));
    const { agent, log } = harness([first, second, 'ok']);
    await agent.run('go');
    expect(log.map(({ name }) => name)).toEqual(['echo', 'fail', 'double']);
  });

  it('leaves the new plan only the room that finished steps have not used', async () => {
    const second = plan(...['x', 'y', 'z'].map((id) => call(id, 'echo', { text: id })));
    const result = await harness([first, second, 'ok'], { maxPlanSteps: 3 }).agent.run('go');
    expect(states(result)).toMatchObject({ a: 'done', x: 'done', y: 'done', z: 'skipped' });
  });

  it.each(['nonsense', new MullError('bad_request', 'No.')])(
    'still gets an answer if replanning gives %s',
    async (reply) => {
      const { agent, log } = harness([first, reply, 'partly']);
      expect(await agent.run('go')).toMatchObject({ status: 'completed', answer: 'partly', confident: false });
      expect(log).toHaveLength(2);
    },
  );
});

it.each([
  [{ maxPlanSteps: 0 }, 'maxPlanSteps is 0'],
  [{ max_plan_steps: 3 }, 'did you mean "maxPlanSteps"'],
  [{ executor: {} }, 'executor is not a strategy'],
  [{ prompts: { plann: '' } }, 'did you mean "plan"'],
  [{ stepLimits: { maxSteps: -1 } }, 'maxSteps is -1'],
])('refuses the options %o', (options, message) => {
  expect(() => planExecute(options)).toThrow(message);
});
