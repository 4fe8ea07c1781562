import { createAgent, createInbox, direct, memoryJournal, recordedCalls, textOf } from '@mull/core';
import { hybridXml } from '@mull/strategy-hybrid-xml';
import { react } from '@mull/strategy-react';
import { describe, expect, it } from 'vitest';
import { calls, expectValidHistory, failure, observations, setUp, spyTool, strategyOf } from '../../test/kit.js';

const size = ({ instructions, messages, tools }) => JSON.stringify([instructions, messages, tools]).length / 4;
const isSummary = ({ instructions }) => instructions?.includes('keep notes');
const page = (chars) => spyTool('page', ({ n }) => `page ${n} `.padEnd(chars, 'text ')).tool;
const limits = { maxSteps: 500, maxModelCalls: 1000 };

function reader(pages) {
  let n = 0;
  return (request) => (isSummary(request) ? `Read up to ${n}.` : ++n > pages ? 'done' : calls(['page', { n }]));
}

describe('a long run', () => {
  it('masks old observations first, at no call, and can get one back', async () => {
    const read = reader(6);
    let recalled = false;
    const script = (request) => {
      const id = /"id":"(\w+)"/.exec(observations(request.messages)[0])?.[1];
      if (!id || recalled) return read(request);
      recalled = true;
      return calls(['recall_result', { id }]);
    };
    const { agent, requests, ofType } = setUp(script, { tools: [page(3000)], limits, compaction: { maxTokens: 4000 } });
    const result = await agent.run('Read on.');
    expect(ofType('conversation.compacted')[0]).toMatchObject({ summarised: 0, shortened: false });
    expect(requests.some(isSummary)).toBe(false);
    const seen = observations(result.messages);
    expect(seen.map(({ length }) => length)).toEqual(Array(7).fill(3000));
    expect(seen.filter((text) => text.startsWith('page 1 '))).toHaveLength(2);
  });

  it.each([
    ['native calls', direct],
    ['the text protocol', react({ protocol: 'text' })],
    ['hybrid XML', hybridXml()],
  ])('stays under the limit with %s, seldom compacts, and replays with no limit set', async (_name, strategy) => {
    const [journal, inbox] = [memoryJournal(), createInbox()];
    const options = { strategy, tools: [page(700)], limits, journal, instructions: 'Be brief.' };
    const { agent, requests, ofType } = setUp(reader(120), { ...options, compaction: { maxTokens: 4000 } });
    inbox.send('Use euros.');
    const result = await agent.run('Read every page.', { inbox });

    expect(result).toMatchObject({ answer: 'done', usage: { modelCalls: requests.length } });
    expect(Math.max(...requests.map(size))).toBeLessThan(4000);
    expect(requests.filter(isSummary).length).toBeGreaterThan(0);
    expect(ofType('conversation.compacted').length).toBeLessThan(120 / 4);
    for (const request of requests.filter((each) => !isSummary(each))) {
      expectValidHistory(request.messages);
      const texts = request.messages.map(({ content }) => textOf(content));
      expect(texts.filter((text) => /^(Read every page|Use euros)\.$/.test(text))).toHaveLength(2);
      expect(request.instructions).toContain('Be brief.');
    }
    expect(JSON.stringify(result.messages)).not.toContain('Left out');
    expect(await setUp([], options).agent.replay(result.runId)).toEqual({ ...result, replayed: true });
    const recorded = recordedCalls(journal.read(result.runId)).map(({ request }) => request);
    expect(recorded).toEqual(JSON.parse(JSON.stringify(requests)));
  });

  it('shortens the newest observation only when nothing else can give', async () => {
    const { agent, requests, ofType } = setUp(reader(1), { tools: [page(18_000)], compaction: { maxTokens: 2000 } });
    const { messages } = await agent.run('Read it.');
    expect(ofType('conversation.compacted')).toMatchObject([{ shortened: true }]);
    expect([size(requests[1]) < 2000, observations(messages)[0].length]).toEqual([true, 18_000]);
  });

  it("keeps a task whole inside a strategy's own prompt", async () => {
    const task = `Mind this: ${'every word counts. '.repeat(100)}`;
    const strategy = strategyOf(
      async (_, c) => (await c.model(`${'a '.repeat(9000)}${task}${'b '.repeat(9000)}`)).text,
    );
    const { agent, requests } = setUp(['ok'], { strategy, compaction: { maxTokens: 2000 } });
    await agent.run(task);
    expect([textOf(requests[0].messages[0].content).includes(task), size(requests[0]) < 2000]).toEqual([true, true]);
  });

  it('counts a summary against the budget', async () => {
    const options = {
      tools: [page(300)],
      compaction: { maxTokens: 1500 },
      limits: { maxSteps: 99, maxModelCalls: 20 },
    };
    const { agent, requests } = setUp(reader(99), options);
    expect((await agent.run('Read on.')).reason).toBe('calls');
    expect([requests.length, requests.some(isSummary)]).toEqual([20, true]);
  });

  it('refuses a limit that the task alone is over, and sends nothing', async () => {
    const { agent, requests } = setUp([], { compaction: { maxTokens: 100 } });
    const { error } = await agent.run('word '.repeat(500));
    expect([error.code, error.message, requests]).toEqual([
      'bad_config',
      expect.stringContaining('maxTokens is 100'),
      [],
    ]);
    expect(() => createAgent({ ...agent.options, compaction: {} })).toThrow('maxTokens');
  });
});

describe('a long chat', () => {
  const say = (turn) => `Turn ${turn}: ${'and what about this one? '.repeat(10)}`;
  const script = (request) => (isSummary(request) ? 'They like teal.' : 'An ordinary answer. '.repeat(10));

  it('keeps its summary for the next turn, also through JSON and with its oldest turns cut off', async () => {
    const { agent, requests } = setUp(script, { compaction: { maxTokens: 3000 } });
    let history = [];
    for (let turn = 1; turn <= 100; turn++) {
      history = JSON.parse(JSON.stringify((await agent.run(say(turn), { history })).messages));
    }
    expect([history.length, textOf(history[0].content)]).toEqual([200, say(1)]);
    expect(Math.max(...requests.map(size))).toBeLessThan(3000);
    expect(requests.filter(isSummary).length).toBeLessThan(15);

    await agent.run('Hi', { history });
    await agent.run('Hi', { history: history.slice(20) });
    const [whole, cut] = requests.slice(-2).map(({ messages }) => messages.map(({ content }) => textOf(content)));
    expect([whole[0], cut]).toEqual([expect.stringContaining('They like teal.'), whole]);
  });

  it.each([
    ['grows past the window', 60, 1],
    ['comes with a history of ten windows', 1, 300],
  ])('goes on with no option set when it %s', async (_when, turns, earlier) => {
    const { agent } = setUp((request) => (size(request) > 2500 ? failure('context_overflow') : script(request)));
    let history = Array.from({ length: earlier * 2 }, (_, at) => ({
      role: at % 2 ? 'assistant' : 'user',
      content: say(at),
    }));
    for (let turn = 1; turn <= turns; turn++) {
      const result = await agent.run(say(turn), { history });
      expect(result.status).toBe('completed');
      history = result.messages;
    }
    expect(history).toHaveLength((earlier + turns) * 2);
  });
});

it('sends no half of a surrogate pair, and keeps it for the caller', async () => {
  const half = '🚀'.slice(0, 1);
  const tools = [spyTool('cut', () => `a${half}`, { description: half }).tool];
  const { agent, requests } = setUp([calls(['cut', { text: half }]), 'ok'], { tools, instructions: half });
  const { messages } = await agent.run(`Go ${half}`);
  expect([JSON.stringify(requests).includes('\\ud83d'), observations(messages)]).toEqual([false, [`a${half}`]]);
});

it('sees a string message that the strategy has changed in place', async () => {
  const strategy = strategyOf(async (_, c) => {
    const messages = [{ role: 'user', content: 'one' }];
    await c.model({ messages });
    messages[0].content = 'two';
    return (await c.model({ messages })).text;
  });
  expect((await setUp(({ messages }) => textOf(messages[0].content), { strategy }).agent.run('?')).answer).toBe('two');
});

describe('nothing is lost in silence', () => {
  const turn = (n) =>
    ['user', 'assistant'].map((role) => ({ role, content: `Turn ${n}. ${'Small talk. '.repeat(50)}` }));
  const booking = `${'Terms apply. '.repeat(80)}Reference: ZX-4471. ${'No refunds. '.repeat(80)}`;
  const booked = [
    { role: 'assistant', content: [{ type: 'call', id: 'b', name: 'book', input: {} }] },
    { role: 'tool', tool_call_id: 'b', content: booking },
  ];
  const history = [...turn(0), ...booked, ...Array.from({ length: 10 }, (_, n) => turn(n + 1)).flat()];
  const options = { tools: [page(1)], compaction: { maxTokens: 2500 } };

  it('what was summarised can be searched for, in a later turn too', async () => {
    const { agent } = setUp((request) => {
      if (isSummary(request)) return 'Small talk.';
      const [{ type, text }] = request.messages.at(-1).content;
      if (type === 'result') return observations(request.messages).at(-1);
      return text === 'Hi.' ? 'Hello.' : calls(['recall_result', { search: 'booking reference' }]);
    }, options);
    const { messages } = await agent.run('Hi.', { history });
    expect(messages.at(-1).compaction.summarised).toBeGreaterThan(4);
    expect((await agent.run('My reference?', { history: messages })).answer).toContain('ZX-4471');
  });

  it.each([
    ['is cut off', { text: 'The code is 4', finish: 'length' }],
    ['is all thinking', { thinking: 'Let me see.', finish: 'length' }],
  ])('a summary that %s is asked for again, and never used', async (_name, cut) => {
    const script = (always) => (request) =>
      !isSummary(request) ? 'Done.' : always || request.maxOutputTokens ? cut : 'The code is 4471.';
    expect((await setUp(script(false), options).agent.run('Go.', { history })).messages.at(-1).compaction.summary).toBe(
      'The code is 4471.',
    );
    expect((await setUp(script(true), options).agent.run('Go.', { history })).error.message).toContain(
      'maxOutputTokens',
    );
  });
});
