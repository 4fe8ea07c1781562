import { createAgent, direct } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { calls, never, observations, setUp, sleep, spyTool, strategyOf } from '../../test/kit.js';

async function callOnce(input, execute, rest, options) {
  const { tool, ran } = spyTool('t', execute, rest);
  const { agent, ofType } = setUp([calls(['t', input]), 'done'], { tools: [tool], ...options });
  const result = await agent.run('?');
  return { ran, result, seen: observations(result.messages)[0], audit: ofType('tool.result')[0] };
}

describe('whatever a tool gives reaches the model as text', () => {
  const circular = { a: [] };
  circular.a.push(circular);
  const shared = { x: 1 };
  it.each([
    [() => undefined, '(no output)'],
    [() => '', '(no output)'],
    [() => null, 'null'],
    [() => 0, '0'],
    [() => [], '[]'],
    [() => ({ rows: 9007199254740993n, n: Number.NaN }), '{"rows":"9007199254740993","n":"NaN"}'],
    [() => circular, '{"a":["[circular]"]}'],
    [() => [shared, shared], '[{"x":1},{"x":1}]'],
    [() => new Map([['k', new Set([1])]]), '[["k",[1]]]'],
    [() => new Uint8Array(3), '[3 bytes]'],
    [() => ({ file: Buffer.from('abc'), more: [Buffer.from('a')] }), '{"file":"[3 bytes]","more":["[1 bytes]"]}'],
    [() => [{ type: 'text', text: 'a', score: 1 }], '[{"type":"text","text":"a","score":1}]'],
    [() => Promise.reject({ message: 'quota', code: 7 }), 'Error: {"message":"quota","code":7}'],
    [() => Promise.reject(undefined), 'Error: undefined'],
    [() => null.x, expect.stringContaining('Error: Cannot read')],
  ])('%#', async (execute, text) => {
    expect((await callOnce({}, execute)).seen).toEqual(text);
  });

  it('but files stay files', async () => {
    const parts = [
      { type: 'text', text: 'a chart' },
      { type: 'file', mediaType: 'image/png', data: 'AAAA' },
    ];
    expect((await callOnce({}, () => parts)).result.messages[2].content[0].content).toEqual(parts);
  });

  it('and long text loses its middle, never half a character', async () => {
    const { seen } = await callOnce({}, () => `a${'😀'.repeat(500)}z`, {}, { limits: { maxObservationChars: 104 } });
    expect(seen).toMatch(/^a(😀)+\n\[… \d+ characters left out …\]\n(😀)+z$/u);
  });
});

describe('arguments', () => {
  const input = z.object({
    n: z.number().optional(),
    on: z.boolean().optional(),
    label: z.string().optional(),
    either: z.union([z.string(), z.number()]).optional(),
    box: z.object({ ids: z.array(z.number()) }).nullish(),
  });
  it.each([
    [
      { n: '7', on: 'False', label: '007', either: '5' },
      { n: 7, on: false, label: '007', either: '5' },
    ],
    [{ box: '{"ids": ["1", 2]}' }, { box: { ids: [1, 2] } }],
    [
      { n: null, box: null, label: 12 },
      { box: null, label: '12' },
    ],
    ['"{\\"n\\": 1}"', { n: 1 }],
    ['```json\n{n: 1, on: True,}\n```', { n: 1, on: true }],
    [`{"label": "it's {"}`, { label: "it's {" }],
  ])('are repaired: %j', async (sent, got) => {
    expect((await callOnce(sent, undefined, { input })).ran).toEqual([got]);
  });

  it.each([
    '{"n": 1',
    '{"label": "a',
    '{"box": {"ids": [1]}',
    '{"n": 1}{"n": 2',
    '{"n": 1}{"n": 2}',
    '[1]',
    { box: '{"ids": [1' },
    { n: '' },
    { n: '9007199254740993' },
  ])('are never completed or guessed: %j', async (sent) => {
    const { ran, seen } = await callOnce(sent, undefined, { input });
    expect([ran, seen]).toEqual([[], expect.stringMatching(/^Error/)]);
  });

  it('are checked against plain JSON Schema, which may be frozen', async () => {
    const schema = Object.freeze({ type: 'object', properties: { n: Object.freeze({ type: 'integer', maximum: 3 }) } });
    expect((await callOnce({ n: 4 }, undefined, { input: schema })).seen).toContain('n: 4 is greater than 3');
  });

  it('cannot be changed in the history or the audit by the tool', async () => {
    const { result, audit } = await callOnce({ list: [1] }, ({ list }) => list.push(2));
    expect([result.messages[1].content[0].input, audit.input]).toEqual([{ list: [1] }, { list: [1] }]);
  });

  it('may come from a library that writes no JSON Schema, with a warning', async () => {
    const schema = { '~standard': { version: 1, vendor: 'own', validate: async ({ n }) => ({ value: { n: n * 2 } }) } };
    const { tool, ran } = spyTool('t', undefined, { input: schema });
    const { agent, ofType } = setUp([calls(['t', { n: 2 }]), 'done'], { tools: [tool] });
    await agent.run('?');
    expect([ran, ofType('warning')[0].message]).toEqual([[{ n: 4 }], expect.stringContaining('jsonSchema')]);
  });
});

it('maps any names to distinct allowed ones, and back', async () => {
  const names = ['a.b', 'a_b', 'a b', 'météo', 'x'.repeat(70), `${'x'.repeat(70)}y`];
  const { agent, requests } = setUp((request, n) => (n ? 'done' : calls(...request.tools.map(({ name }) => [name]))), {
    tools: names.map((name) => spyTool(name, () => name).tool),
  });
  expect(observations((await agent.run('?')).messages)).toEqual(names);
  const sent = requests[1].messages[1].content.map(({ name }) => name);
  expect(sent).toEqual(requests[0].tools.map(({ name }) => name));
  for (const name of sent) expect(name).toMatch(/^[\w-]{1,64}$/);
});

it.each([calls(...Array(300).fill(['t'])), '<tool_call>{"name":"t","arguments":{}}</tool_call>'.repeat(300)])(
  'runs 256 calls of a reply, and tells the model of the rest: %#',
  async (reply) => {
    const { tool, ran } = spyTool('t');
    const seen = observations((await setUp([reply, 'done'], { tools: [tool] }).agent.run('?')).messages);
    expect([ran.length, seen.length, seen.at(-1)]).toEqual([256, 257, expect.stringContaining('were not run')]);
  },
);

it('runs a turn concurrently under the cap, and records it in request order', async () => {
  let [running, peak] = [0, 0];
  const { tool } = spyTool('t', async ({ n }) => {
    peak = Math.max(peak, ++running);
    await sleep(25 - n * 5);
    running--;
    return n;
  });
  const script = [calls(...[0, 1, 2, 3, 4].map((n) => ['t', { n }])), 'done'];
  const result = await setUp(script, { tools: [tool], limits: { maxConcurrentTools: 3 } }).agent.run('?');
  expect([peak, observations(result.messages)]).toEqual([3, ['0', '1', '2', '3', '4']]);
});

it('holds a sub-run to its allowlist, and a tool to its own deadline', async () => {
  const secret = spyTool('secret');
  const strategy = strategyOf((task, c) => c.run(direct, task, { tools: ['slow'] }));
  const tools = [secret.tool, spyTool('slow', never, { timeoutMs: 5 }).tool];
  const result = await setUp([calls(['secret'], ['slow']), 'done'], { strategy, tools }).agent.run('?');
  expect(observations(result.messages)).toEqual([
    expect.stringContaining('no tool "secret"'),
    expect.stringContaining('within 5 ms'),
  ]);
  expect(secret.ran).toEqual([]);
});

it.each([
  [undefined, 'nobody to ask', undefined],
  [() => false, 'declined', false],
  [() => 'yes', 'declined', false],
  [() => JSON.parse('{'), 'Error', undefined],
])('runs a confirm tool only on a plain yes: %#', async (approve, text, approved) => {
  const { ran, seen, audit } = await callOnce({}, undefined, { confirm: true }, { approve });
  expect([ran, seen, audit.approved]).toEqual([[], expect.stringContaining(text), approved]);
});

it('says what kind of error a result is', async () => {
  const tools = [
    spyTool('typed', () => null.x, { input: z.object({ n: z.number() }) }).tool,
    spyTool('coded', () => Promise.reject({ code: 'ENOENT' })).tool,
    spyTool('slow', never, { timeoutMs: 1 }).tool,
    spyTool('guarded', undefined, { confirm: true }).tool,
  ];
  const round = calls(['typed', { n: 1 }], ['typed'], ['coded'], ['slow'], ['guarded'], ['absent']);
  const { messages } = await setUp([round, 'done'], { tools }).agent.run('?');
  expect(messages[2].content.map(({ errorCode }) => errorCode)).toEqual([
    'TypeError',
    'invalid_arguments',
    'ENOENT',
    'timeout',
    'not_approved',
    'unknown_tool',
  ]);
});

it('is confident only once a later call has made up for an error', async () => {
  const tools = [spyTool('bad', () => null.x, { readOnly: true }).tool, spyTool('good').tool];
  const run = (...script) => setUp([...script, 'done'], { tools }).agent.run('?');
  expect((await run(calls(['bad'], ['good']))).confident).toBe(false);
  expect(await run(calls(['bad']), calls(['good']))).toMatchObject({
    confident: true,
    trace: { confidence: 0.5, confidenceBasis: '1 of 2 tool calls succeeded' },
  });
});

describe('a peer', () => {
  const usage = { inputTokens: 5, outputTokens: 5 };
  const peerOf = (script, options) => createAgent({ name: 'clerk', model: scriptedModel(script), ...options }).asTool();

  it("spends the caller's budget, and does not stream as the answer", async () => {
    const script = [
      { ...calls(['clerk', { message: 'hi' }]), usage },
      { text: 'done', usage },
    ];
    const { agent, ofType } = setUp(script, { tools: [peerOf([{ text: 'from the peer', usage }])] });
    const result = await agent.run('?');
    expect([observations(result.messages), result.usage.totalTokens]).toEqual([['from the peer'], 30]);
    expect(ofType('text.delta').map(({ text }) => text)).toEqual(['done']);
  });

  it("is stopped by the caller's limit, and the caller closes from its own conversation", async () => {
    const peer = peerOf((_, n) => calls(['a', { n }]), { tools: [spyTool('a').tool] });
    const { agent, requests } = setUp([calls(['clerk', { message: 'hi' }]), 'so far'], {
      tools: [peer],
      limits: { maxModelCalls: 4 },
    });
    expect(await agent.run('?')).toMatchObject({ reason: 'calls', answer: 'so far', usage: { modelCalls: 4 } });
    expect(observations(requests[1].messages)).toEqual([expect.stringContaining('unknown')]);
  });

  it('fails as an observation, and passes the same gates as any tool', async () => {
    const script = [calls(['clerk', { message: 'hi' }], ['clerk', {}], ['guarded', { message: 'hi' }]), 'done'];
    const tools = [peerOf([]), { ...peerOf(['secret']), name: 'guarded', confirm: true }];
    expect(observations((await setUp(script, { tools }).agent.run('?')).messages)).toEqual(
      ['no reply 1', 'Invalid arguments', 'nobody to ask'].map((text) => expect.stringContaining(text)),
    );
  });
});

it.each(['<tool_call>[{"na', '<tool_call>[{"name": "wea', '<tool_call>{"arguments":{}}</tool_call>'])(
  'a call too broken to have a name is reported as broken, not as a missing tool: %s',
  async (written) => {
    const { agent } = setUp([written, 'done'], { tools: [spyTool('weather').tool] });
    expect(observations((await agent.run('?')).messages)).toEqual([expect.stringContaining('cut short or malformed')]);
  },
);

it('runs a call that is followed by an invented answer, and does not give that answer', async () => {
  const { tool, ran } = spyTool('calculator');
  const script = ['calculator{"expression":"3*5"}\nAnswer: 16', 'Answer: 15'];
  const result = await setUp(script, { tools: [tool] }).agent.run('?');
  expect([ran, result.answer, JSON.stringify(result.messages).includes('16')]).toEqual([
    [{ expression: '3*5' }],
    'Answer: 15',
    false,
  ]);
});
